// `[[name]]` and `[[name|words]]`, in text that the engine doesn't draw.

/** The second group is what to show. */
export const LINK = /\[\[(?:([^[\]|\n]+)\|)?([^[\]\n]+)\]\]/g;

export const unlinked = (/** @type {string} */ text) => text.replace(LINK, "$2");
