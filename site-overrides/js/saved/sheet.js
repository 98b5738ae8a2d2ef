// The page of a saved character, whose id is in the address.

import { ask, isIdle } from "../engine.js";
import { holdAddress } from "../history.js";
import { closest, create, download, find, gameAddress, remember, update } from "../site.js";
import * as journal from "./journal.js";
import { idInAddress } from "./last-views.js";
import { Share } from "./share.js";
import * as store from "./store.js";
import { chooseTab, restoreTab, unseenTabs } from "./tabs.js";

const MISSING = "This character isn't saved in this browser. Look in My characters, or import it.";
const PAPER = "paper";

/** @type {Set<string>} Games. */
const rehearsed = new Set();

export class SheetPage {
  id = idInAddress();
  /** Whose tabs are in the page. */
  #drawn = this.id;
  /** @type {Promise<void> | undefined} */
  #printing;
  /** The vitals cover the top of the page, and what is scrolled to must clear them. */
  #measuring = new ResizeObserver(([it]) =>
    document.documentElement.style.setProperty("--vitals", `${it?.borderBoxSize[0]?.blockSize}px`),
  );

  /** @param {import("../widget.js").Widget} widget */
  constructor(widget) {
    this.widget = widget;
  }

  /** @type {(signal: AbortSignal, redraw: () => void, catchUp: () => Promise<unknown>) => void} */
  connect(signal, redraw, catchUp) {
    holdAddress(this.widget, signal, () => {
      if (this.id !== idInAddress()) this.widget.unused.clear(); // They were meant for someone else.
      this.id = idInAddress();
      redraw();
    });
    this.widget.addEventListener("click", (event) => this.#click(event, catchUp), { signal });
    const pressed = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "p" || !(event.ctrlKey || event.metaKey) || event.altKey) return;
      if (document.documentElement.dataset.engine === "failed") return;
      event.preventDefault();
      this.#print(catchUp);
    };
    addEventListener("keydown", pressed, { signal });
  }

  /** The parts that can wait, as nobody is looking at them. */
  get unseen() {
    return this.#drawn === this.id ? [PAPER, ...unseenTabs(this.widget)] : [];
  }

  /** @param {string[]} unseen Whether a view without these has all that a screen ever shows. */
  isWholeWithout(unseen) {
    return unseen.every((it) => it === PAPER);
  }

  painted() {
    this.#drawn = this.id;
    restoreTab(this.widget, this.id);
    const vitals = this.widget.querySelector(".rb-vitals");
    if (vitals) this.#measuring.observe(vitals);
  }

  /**
   * Make a roll that nobody sees and nothing keeps. Python is slow the first time through.
   * @param {store.Stored} record
   */
  rehearse({ game, kind, data }) {
    const button = this.widget.querySelector(/** @type {"button"} */ (".rb-tap button"));
    if (!button || rehearsed.has(game) || !isIdle()) return;
    rehearsed.add(game);
    const fields = { ...this.widget.fields(), unseen: this.unseen };
    ask({ game, widget: kind, action: button.value, fields, state: { data } });
  }

  /**
   * Whether there is something for the engine to show.
   * @param {store.Stored | undefined} record
   */
  opens(record) {
    const { widget } = this;
    const shown = record && !record.deleted ? record : { id: "", game: "" };
    update(find(widget, "rb-seating", HTMLElement).dataset, { game: shown.game, record: shown.id });
    if (!record || record.deleted) {
      find(widget, "[data-slot=sheet]", HTMLElement).replaceChildren(
        create("p", { textContent: MISSING }),
      );
      return false;
    }
    update(widget.dataset, { game: record.game, look: record.game });
    update(find(widget, "[data-rules]", HTMLAnchorElement), { href: gameAddress(record.game) });
    // So that the header and the search follow this character's game.
    update(find(document, "[data-page]", HTMLElement).dataset, { page: record.game });
    const site = document.querySelector(".rb-brand")?.textContent;
    update(document, { title: `${record.name} - ${site}` });
    remember(`active:${record.game}`, record.id);
    return true;
  }

  /** @type {(event: MouseEvent, catchUp: () => Promise<unknown>) => void} */
  #click(event, catchUp) {
    const tab = closest(event, "[data-to-tab]")?.dataset.toTab;
    if (tab) {
      chooseTab(this.widget, this.id, tab);
      catchUp();
    }
    if (closest(event, "[data-print-sheet]")) this.#print(catchUp);
    const button = closest(event, "[data-markdown]");
    if (button) this.widget.busy(button, () => this.#download());
    const share = closest(event, "[data-share]");
    if (share) find(this.widget, "rb-share", Share).open(share, (it) => it.id === this.id);
  }

  /** @param {() => Promise<unknown>} catchUp The paper copy is the last part to be drawn. */
  #print(catchUp) {
    this.#printing ??= journal
      .run()
      .then(catchUp)
      .then(() => print())
      .finally(() => {
        this.#printing = undefined;
      });
  }

  async #download() {
    await journal.run(); // Notes that were just typed belong in it.
    const { game, kind, data } = (await store.get(this.id)) ?? {};
    const { error, files } = await ask({ game, widget: kind, action: "markdown", state: { data } });
    if (error) return this.widget.complain(error);
    download(`${files.name}.md`, files.markdown ?? "", "text/markdown");
  }
}
