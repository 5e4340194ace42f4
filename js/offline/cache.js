/**
 * One origin can host several copies of the game, so each folder has its own cache.
 * @param {string} folder
 */
export const cacheOf = (folder) => `golf ${folder}`;
