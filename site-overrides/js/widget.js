// A form whose events go to the engine, and whose slots take the HTML that comes back.
// input.js says which events those are.
//
//   [data-slot]     is replaced; with [data-morph] it is patched, which keeps focus
//   [data-row]      lights up when marked
//   [data-keep-shown] saves the characters on show

import { ask, start } from "./engine.js";
import { listen } from "./input.js";
import { announce, closest, find, recall, remember } from "./site.js";
import { Unused } from "./unused.js";
import { acrossBuilds, DIDNT_LOAD, ofThisBuild } from "./updates.js";

/** @typedef {import("./engine.js").Reply} Reply */

/** @type {typeof import("./patching.js") | undefined} */
let patching;

export class Widget extends HTMLElement {
  /** @type {unknown} */
  state = null;
  #queue = Promise.resolve();
  #pending = 0;
  #adopting = false;
  /** @type {Reply["records"]} */
  #records = [];
  /** @type {(reply: Reply) => void} */
  onadopted = () => {};
  unused = new Unused();
  /** @type {HTMLElement | null} The control that was last tapped or typed in. */
  #pressed = null;

  constructor() {
    super();
    listen(this, this.unused, (action, control) => this.send(action, {}, control));
    for (const type of ["click", "keydown"]) {
      this.addEventListener(type, (event) => {
        this.#pressed = closest(event, "button, input, select, textarea, label, summary");
      });
    }
    this.addEventListener("click", (event) => {
      const button = closest(event, "[data-keep-shown]:not(.rb-waiting)");
      if (button) this.busy(button, () => acrossBuilds(button, () => this.#keepShown()));
    });
  }

  async #keepShown() {
    const { keep } = await ofThisBuild(import("./saved/keep.js"));
    await this.#queue;
    this.complain(await keep(this.#records));
  }

  connectedCallback() {
    if (this.dataset.keep) {
      if (recall(this.#keptAs)) this.send("restore");
    } else if (recall(`active:${this.dataset.game}`) && this.querySelector(".rb-result")) {
      ofThisBuild(import("./saved/active.js")).then(({ adopt }) => adopt(this));
    }
  }

  /** With [data-keep], the state lives in storage, where a reload or another tab finds it. */
  get #keptAs() {
    return `${this.dataset.game}:${this.dataset.keep}`;
  }

  /** @returns {Record<string, string[]>} */
  fields() {
    const data = new FormData(find(this, "form", HTMLFormElement));
    return Object.fromEntries(
      [...data.keys()].map((name) => [name, data.getAll(name).map(String)]),
    );
  }

  /**
   * The fields are read now and the state when its turn comes, so quick taps apply in order.
   * @param {string} action
   * @param {Record<string, string[]>} [extra]
   * @param {HTMLElement} [control]
   */
  send(action, extra = {}, control = undefined) {
    const fields = { ...this.fields(), ...extra };
    const letGo = this.unused.send(control);
    // A tap made before a character's numbers arrive is meant for those numbers.
    const early = this.#adopting;
    this.#adopting ||= action === "adopt";
    const turn = async () => {
      await this.equipped();
      const state = await this.currentState();
      const { game, widget } = this.dataset;
      const now = { ...fields, ...(early && this.fields()), ...this.late() };
      const reply = await this.ask({ game, widget, action, fields: now, state });
      if (action === "adopt") this.#adopting = false;
      letGo(reply.used);
      this.answered(blame(reply, control), action);
    };
    const done = this.#queue.then(turn);
    this.#queue = done.catch(() => {});
    return this.busy(control, () => acrossBuilds(control, () => done));
  }

  /** @param {import("./engine.js").Request} request */
  ask(request) {
    return ask(request);
  }

  /** Most pages patch nothing, so the code for it loads on demand. */
  async equipped() {
    if (this.querySelector("[data-morph]")) patching ??= await ofThisBuild(import("./patching.js"));
  }

  /**
   * Look busy for as long as `work` takes.
   * @param {HTMLElement | undefined} button
   * @param {() => Promise<void>} work
   */
  async busy(button, work) {
    start();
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

  /**
   * @param {Reply} reply
   * @param {string} action
   */
  answered(reply, action) {
    this.complain(reply.error ?? "");
    if (reply.error) return;
    if (action !== "adopt") return this.show(reply, action);
    this.show({ ...reply, say: "" }, action);
    this.onadopted(reply);
  }

  /**
   * Fields that an earlier reply may still change, so are read only when a request's turn comes.
   * @returns {Record<string, string[]>}
   */
  late() {
    return {};
  }

  /**
   * @param {Reply} reply
   * @param {string} _action
   */
  show(reply, _action) {
    const pressed = this.#pressed;
    const top = pressed?.getBoundingClientRect().top ?? 0;
    for (const slot of this.querySelectorAll("[data-slot]")) {
      const html = reply.slots[slot.getAttribute("data-slot") ?? ""];
      if (html === undefined) continue;
      if (slot.hasAttribute("data-morph")) patching?.patch(slot, html, this.unused);
      else slot.innerHTML = html;
    }
    // Keep the control under the thumb that pressed it, whatever grew above it.
    if (pressed?.getClientRects().length && top > 0 && top < innerHeight)
      scrollBy(0, pressed.getBoundingClientRect().top - top);
    for (const field of this.querySelectorAll("input, select")) {
      const values = reply.fields[field.getAttribute("name") ?? ""];
      if (values)
        Object.assign(
          field,
          { checked: values.length > 0 },
          field.matches("[type=checkbox]") || { value: values[0] ?? "" },
        );
    }
    this.#records = reply.records;
    if (reply.mark !== null) this.#mark(reply.mark);
    if (reply.state !== null) this.#keep(reply.state);
    if (reply.say) announce(this, reply.say);
    if (reply.log) document.dispatchEvent(new CustomEvent("rb-rolled", { detail: reply.log }));
  }

  /** @param {string} message */
  complain(message) {
    const line = find(this, "[data-error]", HTMLElement);
    line.textContent = message;
    if (message) line.scrollIntoView({ block: "nearest" });
  }

  /** @returns {Promise<unknown>} */
  async currentState() {
    try {
      return this.state ?? (this.dataset.keep ? JSON.parse(recall(this.#keptAs) ?? "null") : null);
    } catch {
      return null;
    }
  }

  /** @param {unknown} state */
  #keep(state) {
    const stored = this.dataset.keep && remember(this.#keptAs, JSON.stringify(state));
    this.state = stored ? null : state;
    if (this.dataset.keep && !stored)
      this.complain("This browser won't store this, so a reload will lose it.");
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

/**
 * Name the tap that was lost when the engine stopped.
 * @template {Partial<Reply>} R
 * @param {R} reply
 * @param {HTMLElement} [control]
 * @returns {R}
 */
export function blame(reply, control) {
  const name = control?.ariaLabel ?? (control?.matches("button") && control.textContent?.trim());
  const tap = name ? `“${name}”` : "That change";
  return reply.stopped ? { ...reply, error: `${tap} didn't go through. ${reply.error}` } : reply;
}
