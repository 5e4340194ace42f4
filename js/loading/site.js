// What the build says about this site: see tools/site.py.
import { writtenIn } from "../page/dom.js";

/** @import { Asset } from "./download.js" */

/**
 * @typedef {object} Site
 * @property {string | null} cdn
 * @property {string} pyodide Its version.
 * @property {object} lockInfo
 * @property {string} start This and the next four are addresses.
 * @property {string} styles
 * @property {string} main
 * @property {string} pyscript
 * @property {string} plugin
 * @property {string[]} modules The addresses of all of PyScript's scripts.
 * @property {Record<string, Asset>} large
 */

/** @returns {Site} */
export const readSite = () => writtenIn("site");

export const folder = new URL(".", location.href).href;
