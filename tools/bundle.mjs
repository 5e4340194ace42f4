// Bundles the scripts and the style sheets, with the pictures and fonts that those name.
// Usage: node tools/bundle.mjs OUT
import { build } from "esbuild";

const shared = {
  bundle: true,
  minify: true,
  charset: "utf8",
  // The oldest browsers that docs/hosting.md names.
  target: ["chrome112", "firefox113", "safari16.4"],
  outdir: process.argv[2],
};

const bundles = [
  // A module would not hold up the first frame, and a worker can't be one in every browser.
  { entryPoints: ["js/table.js", "js/sw.js"], format: "iife" },
  { entryPoints: ["js/start.js"], format: "esm" },
  {
    entryPoints: ["css/style.css", "css/markup.css"],
    loader: { ".inline.svg": "dataurl", ".png": "dataurl", ".svg": "file", ".woff2": "file" },
    assetNames: "[name]",
  },
];

await Promise.all(bundles.map((options) => build({ ...shared, ...options })));
