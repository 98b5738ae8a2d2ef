// A form whose events go to the engine, and whose slots take the HTML that comes back.
//
//   button[value]   sends its value as the action      [data-live]    sends "change" as it changes
//   [data-send]     sends its action once changed      [data-enter]   sends its action on Enter
//   [data-nudge]    steps the number beside it         [data-row]     lights up when marked
//   [data-keep-shown] saves the characters on show     [data-type]    see saved/stored.js
//   [data-slot]     is replaced; with [data-morph] it is patched, which keeps focus

import { ask, start } from "./engine.js";
import { announce, closest, find, recall, remember } from "./site.js";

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
  /** Fields changed since the engine was last asked: its reply is too old to reset them. */
  #touched = new Set();

  constructor() {
    super();
    this.addEventListener("submit", (event) => {
      event.preventDefault();
      const button = event.submitter;
      if (button instanceof HTMLButtonElement) this.send(button.value, {}, button);
    });
    this.addEventListener("input", (event) => {
      this.#touched.add(event.target);
      const field = closest(event, "[data-live]");
      // A number is empty while only its minus is typed.
      if (field && !(field instanceof HTMLInputElement && !field.value)) this.send("change");
    });
    this.addEventListener("change", (event) => {
      const action = closest(event, "[data-send]")?.dataset.send;
      if (action) this.send(action);
    });
    this.addEventListener("keydown", (event) => this.#enter(event));
    this.addEventListener("click", (event) => this.#nudge(event));
    this.addEventListener("click", async (event) => {
      const button = closest(event, "[data-keep-shown]:not(.rb-waiting)");
      if (!button) return;
      await this.busy(button, async () => {
        const { keep } = await import("./saved/keep.js");
        await this.#queue;
        this.complain(await keep(this.#records));
      });
    });
  }

  connectedCallback() {
    if (this.dataset.keep) {
      if (recall(this.#keptAs)) this.send("restore");
    } else if (recall(`active:${this.dataset.game}`) && this.querySelector(".rb-result")) {
      import("./saved/active.js").then(({ adopt }) => adopt(this));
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
   * @param {HTMLElement} [button]
   */
  send(action, extra = {}, button = undefined) {
    const fields = { ...this.fields(), ...extra };
    // A tap made before a character's numbers arrive is meant for those numbers.
    const early = this.#adopting;
    this.#adopting ||= action === "adopt";
    const turn = async () => {
      await this.equipped();
      this.#touched.clear();
      const state = await this.currentState();
      const { game, widget } = this.dataset;
      const now = { ...fields, ...(early && this.fields()), ...this.late() };
      const reply = await this.ask({ game, widget, action, fields: now, state });
      if (action === "adopt") this.#adopting = false;
      this.answered(blame(reply, button), action);
    };
    const done = this.#queue.then(turn);
    this.#queue = done.catch(() => {});
    return this.busy(button, () => done);
  }

  /** @param {import("./engine.js").Request} request */
  ask(request) {
    return ask(request);
  }

  /** Most pages patch nothing, so the code for it loads on demand. */
  async equipped() {
    if (this.querySelector("[data-morph]")) patching ??= await import("./patching.js");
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
    const active = this.querySelector(":focus");
    const top = active?.getBoundingClientRect().top ?? 0;
    for (const slot of this.querySelectorAll("[data-slot]")) {
      const html = reply.slots[slot.getAttribute("data-slot") ?? ""];
      if (html === undefined) continue;
      if (slot.hasAttribute("data-morph")) patching?.patch(slot, html, this.#touched);
      else slot.innerHTML = html;
    }
    // Keep the control under the thumb that pressed it, whatever grew above it.
    if (active?.isConnected) scrollBy(0, active.getBoundingClientRect().top - top);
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

  /** @param {KeyboardEvent} event */
  #enter(event) {
    const field = closest(event, "[data-enter], textarea[data-send]");
    if (!field || event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    this.send(field.dataset.enter ?? field.dataset.send ?? "");
    this.#touched.delete(field);
    // It is handed over now, so the reply may replace it.
    if (patching?.isText(field) && field.closest("[data-morph]")) field.defaultValue = field.value;
  }

  /** @param {MouseEvent} event */
  #nudge(event) {
    const button = closest(event, "[data-nudge]");
    const input = button?.parentElement?.querySelector("input");
    if (!button || !input) return;
    input.stepUp(Number(button.dataset.nudge));
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

/**
 * Name the tap that was lost when the engine stopped.
 * @template {Partial<Reply>} R
 * @param {R} reply
 * @param {HTMLElement} [button]
 * @returns {R}
 */
export function blame(reply, button) {
  const tap = button ? `“${button.ariaLabel ?? button.textContent?.trim()}”` : "That change";
  return reply.stopped ? { ...reply, error: `${tap} didn't go through. ${reply.error}` } : reply;
}
