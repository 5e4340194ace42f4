/** tools/site.py writes this at the top of the built sw.js. */
declare const VERSION: {
  build: string;
  cdn: string | null;
  /** The way from the worker's folder to the top of the site. */
  top: string;
  languages: string[];
  pages: string[];
  files: import("./loading/download.js").Asset[];
};
