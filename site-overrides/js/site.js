// What every module needs to know about the site that it is part of.

export const ASSETS = new URL("../", import.meta.url);
export const ROOT = new URL("../../", ASSETS);

/**
 * The element that the page's own templates promise.
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
export function find(parent, selector, kind) {
  const found = parent.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`The page has no ${selector}`);
  return found;
}

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function closest(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/**
 * @param {unknown} node
 * @returns {node is HTMLInputElement | HTMLTextAreaElement}
 */
export const isText = (node) =>
  node instanceof Element && node.matches("textarea, input:not([type=checkbox], [type=radio])");

const MAY_STAY_UNDEFINED = "rb-engine, rb-seating";

/** Whether every widget on the page has shown what it has to show. */
export const isSettled = () =>
  !document.querySelector(`[aria-busy], :not(:defined, ${MAY_STAY_UNDEFINED})`);

/** Go to an address by a click, so that instant navigation keeps the engine. */
export function follow(/** @type {string} */ href) {
  const link = create("a", { href });
  document.body.append(link);
  link.click();
  link.remove();
}

/**
 * An asset's address changes whenever it does, so any copy in the HTTP cache will do.
 * @param {string | URL} path Under this build's assets, unless it is a whole address.
 * @returns {Promise<Response>}
 */
export async function fetchAsset(path, afresh = false) {
  const response = await fetch(new URL(path, ASSETS), { cache: afresh ? "reload" : "force-cache" });
  if (response.ok) return response;
  if (afresh) throw new Error(`${path}: ${response.status}`);
  return fetchAsset(path, true); // The cache keeps a refusal too, and would give it for ever.
}

/** Sites of one owner share an origin, so every key carries this site's path. */
export const keyFor = (/** @type {string} */ name) => `rollbook:${ROOT.pathname}:${name}`;

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(keyFor(name));
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 * @returns {boolean} False if the browser refused.
 */
export function remember(name, value) {
  try {
    localStorage.setItem(keyFor(name), value);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} name */
export function forget(name) {
  if (recall(name) !== null) localStorage.removeItem(keyFor(name));
}

/**
 * Those of the visitor's own packs that are on, and that go with a game.
 * @param {string} game
 */
export const ownPacks = (game) => briefs().filter((it) => game && ["", game].includes(it.game));

/** Those that are whole games. */
export const ownGames = () => briefs().filter((it) => it.css);

/** @returns {{name: string, game: string, css?: string}[]} */
const briefs = () => JSON.parse(recall("packs") || "[]");

/** @type {(game: string, page?: string) => string} */
export const gameAddress = (game, page = "") =>
  ownGames().some((it) => it.game === game)
    ? `${ROOT.href}my-game/${page}?game=${game}`
    : `${ROOT.href}${encodeURIComponent(game)}/${page}`;

/**
 * Tell a screen reader. An open dialog silences the page behind it, so each has its own voice.
 * @param {Element} from
 * @param {string} text
 */
export function announce(from, text) {
  const voice = from.closest("dialog") ?? document;
  // A new node, so that the same result twice is read twice.
  const line = create("span", { textContent: text });
  voice.querySelector("[data-say]")?.replaceChildren(line);
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content, type = "application/json") {
  const href = URL.createObjectURL(new Blob([content], { type }));
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} properties
 */
export function create(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

/**
 * Set those properties that differ. Even the same value would have the page's styles worked out again.
 * @template {object} T
 * @param {T | null | undefined} target
 * @param {Partial<T>} properties
 */
export function update(target, properties) {
  for (const [name, value] of Object.entries(properties))
    if (target && Reflect.get(target, name) !== value) Reflect.set(target, name, value);
}

/**
 * A copy of one of the page's templates, with plain text put in it by selector.
 * @param {ParentNode} page
 * @param {string} name
 * @param {Record<string, string>} texts
 */
export function fill(page, name, texts) {
  const { content } = find(page, `template[data-for=${name}]`, HTMLTemplateElement);
  const copy = find(document.importNode(content, true), "*", HTMLElement);
  for (const [selector, text] of Object.entries(texts))
    find(copy, selector, HTMLElement).textContent = text;
  return copy;
}

/** @type {Intl.DateTimeFormat | undefined} */
let dates;

/** @param {string} iso */
export function when(iso) {
  dates ??= new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  return Number.isNaN(Date.parse(iso)) ? "an unknown date" : dates.format(new Date(iso));
}

/** @param {string} id */
export const sheetAddress = (id) => `${ROOT.href}characters/sheet/#${encodeURIComponent(id)}`;

/** @type {(game: string, id: string, note?: string) => string} */
export const campaignAddress = (game, campaign, note) =>
  `${gameAddress(game, "screen/")}#${new URLSearchParams({ campaign, ...(note && { note }) })}`;

/** @param {number} length */
export function randomText(length) {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => (byte % 32).toString(32)).join("");
}

export const savesData = () => Boolean(Reflect.get(navigator, "connection")?.saveData);

/** @param {() => void} work */
export const afterPaint = (work) => requestAnimationFrame(() => setTimeout(work));
