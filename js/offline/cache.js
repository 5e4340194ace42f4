/**
 * One origin can host several copies of the game, so each folder has its own cache.
 * @param {string} folder
 */
export const cacheOf = (folder) => `golf ${folder}`;

/**
 * The key in localStorage that says a folder's cache has been whole.
 * @param {string} folder
 */
export const keptKey = (folder) => `golf.kept ${folder}`;
