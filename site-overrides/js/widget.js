// The one widget: a form whose actions go to the engine, and whose slots take the HTML that comes
// back. input.js says which events are actions. Its source of state is named in [data-source]:
//
//   (none)      sources/memory.js     what the last reply gave, until the page is left
//   address     sources/address.js    the address's fragment
//   document    sources/document.js   a stored document
//
//   [data-slot]       is replaced; with [data-morph] it is patched, which keeps focus
//   [data-row]        lights up when marked
//   [data-keep-shown] saves the characters on show
//   [data-keep-note]  saves its text in a campaign, and [data-run] begins one: campaigns/keeping.js

import { start } from "./engine.js";
import { listen } from "./input.js";
import * as lastViews from "./saved/last-views.js";
import { announce, closest, find, recall } from "./site.js";
import { MemorySource } from "./sources/memory.js";
import { Unused } from "./unused.js";
import { acrossBuilds, DIDNT_LOAD, ofThisBuild } from "./updates.js";

/** @typedef {import("./engine.js").Reply} Reply */
/** @typedef {import("./sources/memory.js").Tap} Tap */
/** @typedef {import("./sources/memory.js").Source} Source */

/** @type {typeof import("./patching.js") | undefined} */
let patching;

export class Widget extends HTMLElement {
  unused = new Unused();
  /** @type {Source | undefined} */
  #source;
  /** @type {Promise<unknown> | undefined} While the source's code is on its way. */
  #opening;
  #serving = new AbortController();
  #pending = 0;
  /** @type {Promise<unknown>} */
  #lastTap = Promise.resolve();
  /** @type {Reply["records"]} */
  #records = [];
  /** @type {HTMLElement | null} The control that was last tapped or typed in. */
  #pressed = null;

  constructor() {
    super();
    this.addEventListener("click", (event) => this.#holdIfEarly(event), { capture: true });
    listen(this, this.unused, (action, control) => this.send(action, {}, control));
    for (const type of ["click", "keydown"]) {
      this.addEventListener(type, (event) => {
        this.#pressed = closest(event, "button, input, select, textarea, label, summary");
      });
    }
    this.addEventListener("click", (event) => {
      const button = closest(
        event,
        ":is([data-keep-shown], [data-keep-note], [data-run]):not(.rb-waiting)",
      );
      if (button) this.busy(button, () => acrossBuilds(button, () => this.#keep(button)));
    });
  }

  connectedCallback() {
    const { source, game, earlier } = this.dataset;
    if (this.hasAttribute("data-own-numbers") && recall(`active:${game}`))
      this.#meanwhile(async () => {
        const { offerNumbers } = await ofThisBuild(import("./saved/own-numbers.js"));
        await offerNumbers(this);
      });
    else if (source === "address") this.#meanwhile(() => this.useOwnSource());
    else if (source !== "document") this.useOwnSource();
    else if (!this.dataset.id) {
      lastViews.show(this);
      this.#meanwhile(() => this.useOwnSource());
    }
    // A visitor who has stored nothing never loads the code for that, until they need it.
    else if (this.hasAttribute("data-shown-always") || recall("changed") || recall(earlier ?? ""))
      this.#meanwhile(() => this.useOwnSource());
  }

  disconnectedCallback() {
    this.#serving.abort();
  }

  /** The one that its markup names. */
  async useOwnSource() {
    if (this.dataset.source === "address") {
      const { AddressSource } = await ofThisBuild(import("./sources/address.js"));
      return this.use(new AddressSource(this));
    }
    if (this.dataset.source !== "document") return this.use(new MemorySource(this));
    const { DocumentSource } = await ofThisBuild(import("./saved/main.js"));
    if (!this.hasAttribute("data-campaign")) return this.use(new DocumentSource(this));
    const { Screen } = await ofThisBuild(import("./campaigns/screen.js"));
    return this.use(new DocumentSource(this, await Screen.of(this)));
  }

  /** @param {Source} source */
  use(source) {
    this.#serving.abort();
    this.#serving = new AbortController();
    this.#source = source;
    if (this.isConnected) source.connect?.(this.#serving.signal);
  }

  /** @param {() => Promise<void>} opening Taps wait for it. */
  #meanwhile(opening) {
    this.#opening = this.busy(undefined, opening, false).finally(() => {
      this.#opening = undefined;
    });
  }

  /** @param {Event} event On a button that the source itself listens for, which isn't here yet. */
  async #holdIfEarly(event) {
    const [button, opening] = [closest(event, "[type=button]:not([data-nudge])"), this.#opening];
    if (!button || !opening || this.#source) return;
    event.stopPropagation();
    if (button.matches(".rb-waiting")) return;
    await this.busy(button, () => opening, false);
    if (this.#source) button.click();
  }

  /**
   * The fields are read now, and the state when the tap's turn comes, so quick taps apply in order.
   * @param {string} action
   * @param {Record<string, string[]>} [extra]
   * @param {HTMLElement} [control]
   */
  send(action, extra = {}, control = undefined) {
    const fields = { ...this.fields(), ...extra };
    const tap = { action, fields, control, letGo: this.unused.send(control) };
    if (!this.#source && !this.#opening) this.#meanwhile(() => this.useOwnSource());
    const hand = () => this.#source?.send(tap) ?? Promise.reject(new Error(DIDNT_LOAD));
    this.#lastTap = this.busy(control, () =>
      acrossBuilds(control, () => this.#opening?.then(hand) ?? hand()),
    );
    return this.#lastTap;
  }

  /** @returns {Record<string, string[]>} */
  fields() {
    const data = new FormData(find(this, "form", HTMLFormElement));
    return Object.fromEntries(
      [...data.keys()].map((name) => [name, data.getAll(name).map(String)]),
    );
  }

  /** Most pages patch nothing, so the code for it loads on demand. Call this before `show`. */
  async loadPatching() {
    if (this.querySelector("[data-morph]")) patching ??= await ofThisBuild(import("./patching.js"));
  }

  /**
   * Look busy for as long as `work` takes.
   * @param {HTMLElement | undefined} button
   * @param {() => Promise<unknown>} work
   */
  async busy(button, work, needsEngine = true) {
    if (needsEngine) start();
    this.#pending += 1;
    this.ariaBusy = "true";
    button?.classList.add("rb-waiting");
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Error) || error.message !== DIDNT_LOAD) throw error;
      this.complain(DIDNT_LOAD);
    } finally {
      button?.classList.remove("rb-waiting");
      if (--this.#pending === 0) this.ariaBusy = null;
    }
  }

  /** @param {Partial<Reply>} reply */
  show({ slots = {}, fields = {}, records = [], mark = null, say, log }) {
    const pressed = this.#pressed;
    const top = pressed?.getBoundingClientRect().top ?? 0;
    for (const slot of this.querySelectorAll("[data-slot]")) {
      const html = slots[slot.getAttribute("data-slot") ?? ""];
      if (html === undefined) continue;
      if (slot.hasAttribute("data-morph")) patching?.patch(slot, html, this.unused);
      else slot.innerHTML = html;
    }
    for (const field of this.querySelectorAll("input, select")) {
      const values = fields[field.getAttribute("name") ?? ""];
      if (values)
        Object.assign(
          field,
          { checked: values.length > 0 },
          field.matches("[type=checkbox]") || { value: values[0] ?? "" },
        );
    }
    this.#records = records;
    if (mark !== null) this.#mark(mark);
    if (say) announce(this, say);
    const rolled = new CustomEvent("rb-rolled", { detail: log, bubbles: true });
    if (log) (this.isConnected ? this : document).dispatchEvent(rolled);
    // Keep the control under the thumb that pressed it. This is last, so the page is laid out once.
    if (top > 0 && top < innerHeight && pressed?.getClientRects().length)
      scrollBy(0, pressed.getBoundingClientRect().top - top);
  }

  /** @param {string} message */
  complain(message) {
    const line = find(this, "[data-error]", HTMLElement);
    line.textContent = message;
    if (message) line.scrollIntoView({ block: "nearest" });
  }

  /** @param {HTMLElement} button */
  async #keep(button) {
    if (!button.hasAttribute("data-keep-shown")) {
      const { keepNote, run } = await ofThisBuild(import("./campaigns/keeping.js"));
      return this.complain(
        await (button.hasAttribute("data-run") ? run(this) : keepNote(this, button)),
      );
    }
    const { keep } = await ofThisBuild(import("./saved/keep.js"));
    await this.#lastTap;
    this.complain(await keep(this.#records));
  }

  /** @param {string} id */
  #mark(id) {
    for (const row of this.querySelectorAll("[data-row]")) {
      const marked = row.getAttribute("data-row") === id;
      row.ariaCurrent = marked ? "true" : null;
      const list = row.parentElement;
      if (marked && list && row instanceof HTMLElement) {
        list.scrollTop = row.offsetTop - (list.clientHeight - row.offsetHeight) / 2;
      }
    }
  }
}
