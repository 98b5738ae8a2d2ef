// A widget over a saved record: its actions go through the journal, and it shows what is stored.

import { announce, closest, create, find, when } from "../site.js";
import { blame, Widget } from "../widget.js";
import { events, FORMAT, NEWER, report } from "./connection.js";
import * as journal from "./journal.js";
import * as store from "./store.js";
import { Typing } from "./typing.js";

const TYPING_MS = 500;
const LOG_PAGE = 20;
const WAITING = "Part of the engine didn't load. That tap is kept, and will apply with your next.";

export class StoredWidget extends Widget {
  /** @type {store.Stored | undefined} */
  record;
  leaving = new AbortController();
  #lines = LOG_PAGE;
  #typing = new Typing();
  #pause = 0;
  #acting = 0;
  /** @type {(() => void)[]} Each lets go of the fields that a stored action used. */
  #used = [];
  #refreshed = Promise.resolve();
  /** @type {Promise<void> | undefined} */
  #nextRefresh;

  get recordId() {
    return "";
  }

  connectedCallback() {
    this.leaving = new AbortController();
    const { signal } = this.leaving;
    events.addEventListener(
      "change",
      (event) => this.changed(event instanceof CustomEvent ? event.detail : ""),
      { signal },
    );
    this.addEventListener("input", (event) => this.#type(event), { signal });
    this.addEventListener("click", (event) => this.clicked(event), { signal });
    this.refresh();
  }

  disconnectedCallback() {
    this.leaving.abort();
  }

  /** @param {string} id */
  changed(id) {
    if (!this.#acting && [this.recordId, ""].includes(id)) this.refresh();
  }

  /** @type {Widget["send"]} */
  async send(action, _extra, control) {
    this.#write(action, control);
    await this.#run(control);
  }

  /** @param {HTMLElement} [control] */
  #run(control) {
    this.#acting += 1;
    return this.busy(control, async () => {
      await journal.run();
      if (--this.#acting === 0) await this.refresh();
    });
  }

  /**
   * @param {string} action
   * @param {HTMLElement} [control]
   * @param {Record<string, string[]>} [extra]
   * @param {(outcome: journal.Outcome) => void} [done]
   */
  #write(action, control, extra = {}, done = undefined) {
    const own = `value:${action.slice("set:".length)}`;
    const needed = Object.entries(this.fields()).filter(
      ([name]) => !name.startsWith("value:") || name === own,
    );
    const { game = "", widget = "" } = this.dataset;
    const fields = { ...Object.fromEntries(needed), ...extra };
    const letGo = this.unused.send(control);
    // Notes that were refused stay in their field, to be shortened or copied.
    const refused = () => control?.matches("[data-type]") || this.#used.push(letGo);
    const key = journal.write(
      { record: this.recordId, game, widget, action, fields },
      (outcome) => {
        this.complain(outcome.retry ? WAITING : (blame(outcome, control).error ?? ""));
        if (outcome.retry) return;
        done?.(outcome);
        if (outcome.error) return refused();
        this.#used.push(() => letGo(outcome.used));
        if (outcome.say) announce(this, outcome.say);
        if (!outcome.log) return;
        document.dispatchEvent(new CustomEvent("rb-rolled", { detail: outcome.log }));
        this.#unfold(true);
      },
    );
    if (!key) refused();
    return key;
  }

  /** @param {Event} event */
  #type(event) {
    const field = closest(event, "[data-type]");
    if (!(field instanceof HTMLTextAreaElement)) return;
    const action = field.dataset.type ?? "";
    this.#typing.edited(field, (extra, done) => this.#write(action, field, extra, done));
    clearTimeout(this.#pause);
    this.#pause = window.setTimeout(() => this.#run(), TYPING_MS);
  }

  /** @param {MouseEvent} event */
  clicked(event) {
    const fold = closest(event, "[data-fold]");
    if (fold) this.#unfold(fold.ariaExpanded !== "true");
    if (!closest(event, "[data-older]")) return;
    this.#lines += 5 * LOG_PAGE;
    this.#showLog();
  }

  /** @param {boolean} open */
  #unfold(open) {
    const fold = find(this, "[data-fold]", HTMLElement);
    Object.assign(fold, {
      hidden: false,
      ariaExpanded: String(open),
      textContent: open ? "Hide" : "Last roll",
    });
    find(this, "[data-slot=roll]", HTMLElement).hidden = !open;
  }

  /** One at a time, so that a field which is let go never meets an older record. */
  refresh() {
    this.#nextRefresh ??= this.#refreshed.then(() => {
      this.#nextRefresh = undefined;
      return this.#showStored();
    });
    const next = this.#nextRefresh;
    this.#refreshed = next;
    return this.busy(undefined, () => next);
  }

  async #showStored() {
    if (!this.isConnected) return;
    try {
      for (const letGo of this.#used.splice(0)) letGo();
      this.record = await store.get(this.recordId);
      if ((this.record?.format ?? 0) > FORMAT) throw new Error(NEWER);
      await this.#showLog();
      if (this.isConnected && this.opens()) await super.send("show");
    } catch (error) {
      report(error);
    }
  }

  /** Whether there is something for the engine to show. */
  opens() {
    return true;
  }

  /** @type {Widget["currentState"]} */
  async currentState() {
    return { data: this.record?.data };
  }

  /** @type {Widget["answered"]} */
  answered(reply, action) {
    // Showing must not wipe the message of an action that failed.
    if (reply.error) return this.complain(reply.error);
    this.show(reply, action);
    if (reply.slots.roll && find(this, "[data-fold]", HTMLElement).hidden) this.#unfold(false);
  }

  async #showLog() {
    const count = this.record?.lines ?? 0;
    const lines = (await store.log(this.recordId, count - this.#lines)).reverse();
    find(this, "[data-latest]", HTMLElement).textContent = lines[0]?.text ?? "";
    find(this, "[value=undo]", HTMLButtonElement).disabled = !lines[0]?.undo;
    const items = lines.map(({ text, at }) => {
      const item = create("li", { textContent: `${text} ` });
      item.append(create("small", { textContent: when(at) }));
      return item;
    });
    this.querySelector("[data-log]")?.replaceChildren(...items);
    this.querySelector("[data-older]")?.toggleAttribute("hidden", count <= this.#lines);
  }
}
