// The address's fragment as `KEY=DATA` parts joined by "&": one for each widget that keeps one.

export const parts = () =>
  location.hash
    .slice(1)
    .split("&")
    .filter((it) => it.includes("="));

const keyOf = (/** @type {string} */ part) => part.slice(0, part.indexOf("="));

/** @param {string} key */
export const partFor = (key) => parts().find((it) => keyOf(it) === key) ?? "";

/** The fragment with this part first, in place of any with its key. */
export const withPart = (/** @type {string} */ part) =>
  `#${[part, ...parts().filter((it) => keyOf(it) !== keyOf(part))].join("&")}`;
