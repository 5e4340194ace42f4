/**
 * Fills the blanks of a phrase such as "Against {name}".
 * @param {string} words
 * @param {Record<string, unknown>} blanks
 */
export const fill = (words, blanks) =>
  words.replace(/\{(\w+)\}/g, (_, blank) => String(blanks[blank]));
