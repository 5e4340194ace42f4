// Finds the cached page that is most able to start, for a visit that the host can't answer.
//
// A worker knows only its own version and language, so it judges every page by what the page says.
// All workers judge alike, and so they never send a visitor round in a circle.
import { addressesIn, entryIn, isWholePage, versioned } from "./cache.js";

/**
 * @typedef {object} KeptPage
 * @property {string} address
 * @property {Response} response
 * @property {number} files How many of the files that it names are in its cache.
 */

/**
 * Each whole version of a page that a folder's cache holds, newest first.
 * @param {string} top
 * @param {string} folder
 * @param {string} page
 * @returns {Promise<KeptPage[]>}
 */
async function versionsOf(top, folder, page) {
  const address = folder + page;
  const held = await addressesIn(folder);
  const staticFiles = held.filter((each) => each.startsWith(`${top}static/`));
  const prefix = versioned(address, "");
  const versions = [];
  for (const key of held.filter((each) => each.startsWith(prefix)).reverse()) {
    const response = await entryIn(folder, key);
    if (!response) continue;
    const copy = response.clone();
    const text = await copy.text().catch(() => "");
    if (!isWholePage(text, key.slice(prefix.length))) continue;
    const named = staticFiles.filter((file) => text.includes(file.slice(top.length)));
    versions.push({ address, response, files: named.length });
  }
  return versions.filter(({ files }) => files > 0);
}

/**
 * @param {string} top The address of the site's top folder.
 * @param {string[]} folders Of two that are equally full, the earlier is chosen.
 * @param {string[]} pages A later one stands in only where a folder lacks those before it.
 * @returns {Promise<KeptPage | undefined>}
 */
export async function fullestPage(top, folders, pages) {
  /** @param {string} folder */
  async function keptIn(folder) {
    const kept = await Promise.all(pages.map((page) => versionsOf(top, folder, page)));
    return kept.find((versions) => versions.length > 0) ?? [];
  }
  const candidates = (await Promise.all(folders.map(keptIn))).flat();
  return candidates.sort((one, other) => other.files - one.files)[0];
}
