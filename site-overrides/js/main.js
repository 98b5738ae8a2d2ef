import "./taps.js";
import "./dialogs.js";
import "./scrolling.js";
import "./chrome.js";
import { Definition } from "./definition.js";
import { ask } from "./engine.js";
import { Offline } from "./offline.js";
import { replay } from "./replay.js";
import { Search } from "./search.js";
import { afterPaint, find, keyFor, recall, savesData } from "./site.js";
import { Sorter } from "./sorter.js";
import { Dice, Tray } from "./tray.js";
import { isMixed, ofThisBuild, reloadIfOutdated } from "./updates.js";
import { Widget } from "./widget.js";

export { ask }; // For tests and the benchmark.

customElements.define("rb-definition", Definition);
customElements.define("rb-offline", Offline);
customElements.define("rb-search", Search);
customElements.define("rb-sorter", Sorter);
customElements.define("rb-tray", Tray);
customElements.define("rb-dice", Dice);
customElements.define("rb-widget", Widget);

// A visitor who has stored nothing, and opens no page for it, never loads the code for that.
function loadMore() {
  if (recall("packs")) ofThisBuild(import("./packs/banner.js"));
  if (document.querySelector("rb-packs")) ofThisBuild(import("./packs/page.js"));
  if (document.querySelector("rb-own-game")) ofThisBuild(import("./packs/own-game.js"));
  if (document.querySelector("rb-builder")) ofThisBuild(import("./builder.js"));
  if (document.querySelector("rb-campaigns")) ofThisBuild(import("./campaigns/list.js"));
  if (recall("table")) ofThisBuild(import("./live-table/main.js"));
  if (recall("seats") && document.querySelector("rb-seating"))
    ofThisBuild(import("./live-table/seating.js"));
  if (document.querySelector("rb-joining [data-choices]"))
    ofThisBuild(import("./live-table/joining.js"));
  if (recall("changed") || document.querySelector("rb-safety"))
    ofThisBuild(import("./saved/main.js"));
}
loadMore();
Reflect.get(window, "document$").subscribe(() => (isMixed() ? location.reload() : loadMore()));
for (const type of ["rb-packs", "rb-drawn"]) document.addEventListener(type, loadMore);
addEventListener("storage", ({ key }) => key === keyFor("table") && loadMore());
reloadIfOutdated();
replay().catch(() => {}); // Storage may be blocked.

// On a connection that asks to save data, the engine waits for the first tap.
if (!savesData()) {
  const game = find(document, "[data-page]", HTMLElement).dataset.page;
  afterPaint(() => {
    ask({ game });
    import("./sources/address.js").catch(() => {}); // So that a generator, opened next, needn't wait.
  });
}
