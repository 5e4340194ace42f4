/** tools/site.py writes this at the top of the built sw.js. */
declare const VERSION: {
  build: string;
  pages: string[];
  files: import("./loading/download.js").Asset[];
};
