// A game's pages were built without the visitor's packs, so each says when some are on.

import { ask } from "../engine.js";
import { create, ownGames, ownPacks, ROOT } from "../site.js";

/** Games whose rules, on this site today, the packs don't fit. */
const unfit = new Set();

const looks = new CSSStyleSheet();
document.adoptedStyleSheets = [...document.adoptedStyleSheets, looks];

function show() {
  document.querySelector(".md-content__inner > .rb-own-packs")?.remove();
  const game = document.querySelector("[data-page]")?.getAttribute("data-page") ?? "";
  looks.replaceSync(ownGames().reduce((all, it) => all + it.css, ""));
  const names = ownPacks(game).flatMap((pack) => (pack.game && !pack.css ? [pack.name] : []));
  if (!names.length && !unfit.has(game)) return;
  const text = unfit.has(game)
    ? "Your packs don't fit this site's rules now, so none is in play. "
    : `Rolls and characters here use ${names.join(", ")}. This page's own text doesn't. `;
  const line = create("p", { className: "rb-own-packs", textContent: text });
  line.append(create("a", { href: `${ROOT.href}packs/`, textContent: "Your packs" }));
  document.querySelector(".md-content__inner")?.prepend(line);
  offerOptions(game);
}

/** @param {string} game */
async function offerOptions(game) {
  const menus = document.querySelectorAll("select:is([data-sizes], [data-setting])");
  if (!menus.length) return;
  const { slots } = await ask({ game, widget: "party", action: "sizes" });
  for (const menu of /** @type {NodeListOf<HTMLSelectElement>} */ (menus)) {
    const isSize = menu.matches("[data-sizes]");
    // A linked party may have come first, with a size that the menu didn't have.
    const shown = isSize ? String(document.querySelectorAll("[data-character]").length) : "";
    const value = menu.value || shown;
    menu.innerHTML = slots?.[isSize ? "sizes" : menu.name] ?? menu.innerHTML;
    if ([...menu.options].some((it) => it.value === value)) menu.value = value;
  }
}

document.addEventListener("rb-unfit", (event) => {
  if (!(event instanceof CustomEvent) || unfit.has(event.detail)) return;
  unfit.add(event.detail);
  show();
});
document.addEventListener("rb-packs", () => {
  unfit.clear();
  show();
});
Reflect.get(window, "document$").subscribe(show); // It replays the page that is open.
