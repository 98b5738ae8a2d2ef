// A widget over a saved record: its actions go through the journal, and it shows what is stored.

import { holdAddress } from "../address.js";
import { ask } from "../engine.js";
import {
  announce,
  closest,
  create,
  download,
  find,
  ROOT,
  recall,
  remember,
  when,
} from "../site.js";
import { blame, Widget } from "../widget.js";
import { events, FORMAT, NEWER, report } from "./connection.js";
import * as journal from "./journal.js";
import { Share } from "./share.js";
import * as store from "./store.js";
import { Typing } from "./typing.js";

const TYPING_MS = 500;
const LOG_PAGE = 20;
const WAITING = "Part of the engine didn't load. That tap is kept, and will apply with your next.";

class StoredWidget extends Widget {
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

export class Sheet extends StoredWidget {
  #id = "";

  get recordId() {
    return this.#id;
  }

  connectedCallback() {
    this.#id = idInAddress();
    super.connectedCallback();
    holdAddress(this, this.leaving.signal, () => {
      this.#id = idInAddress();
      this.refresh();
    });
  }

  opens() {
    const { record } = this;
    if (!record || record.deleted) {
      const note =
        "This character isn't saved in this browser. Look in My characters, or import it.";
      find(this, "[data-slot=sheet]", HTMLElement).replaceChildren(
        create("p", { textContent: note }),
      );
      return false;
    }
    Object.assign(this.dataset, { game: record.game, look: record.game });
    find(this, "[data-rules]", HTMLAnchorElement).href =
      `${ROOT.href}${encodeURIComponent(record.game)}/`;
    // So that the header and the search follow this character's game.
    find(document, "[data-page]", HTMLElement).dataset.page = record.game;
    document.title = `${record.name} - Rollbook`;
    remember(`active:${record.game}`, record.id);
    return true;
  }

  /** @param {MouseEvent} event */
  async clicked(event) {
    super.clicked(event);
    const button = closest(event, "[data-markdown]");
    if (button) return this.busy(button, () => this.#download());
    const share = closest(event, "[data-share]");
    if (share) find(this, "rb-share", Share).open(share, (it) => it.id === this.recordId);
  }

  async #download() {
    await journal.run(); // Notes that were just typed belong in it.
    const { game, data } = (await store.get(this.recordId)) ?? {};
    const { error, files } = await ask({
      game,
      widget: "live",
      action: "markdown",
      state: { data },
    });
    if (error) return this.complain(error);
    download(`${files.name}.md`, files.markdown ?? "", "text/markdown");
  }
}

export class Screen extends StoredWidget {
  get recordId() {
    return store.screenId(this.dataset.game ?? "");
  }

  connectedCallback() {
    super.connectedCallback();
    const menu = find(this, "[data-party]", HTMLSelectElement);
    menu.onchange = async () => {
      remember(`party:${this.dataset.game}`, menu.value);
      await this.refresh();
    };
  }

  opens() {
    const { record } = this;
    if (!record || store.isWhole(record)) return true;
    this.complain(
      "This screen was damaged, so it has started afresh. My characters has the old one.",
    );
    store.setAside(record.id).catch(report); // That is a change, which opens it again.
    return false;
  }

  /** A player's character may have changed too. */
  changed() {
    super.changed("");
  }

  async currentState() {
    const { game } = this.dataset;
    const ours = (await store.all()).filter(
      (it) => it.game === game && it.kind === "character" && !it.deleted && store.isWhole(it),
    );
    ours.sort((a, b) => b.updated.localeCompare(a.updated));
    const parties = [...new Set(ours.map((it) => it.party))];
    const chosen = parties.find((it) => it === recall(`party:${game}`)) ?? parties[0];
    const options = parties.map((it) => new Option(it || "In no party", it, false, it === chosen));
    find(this, "[data-party]", HTMLElement).replaceChildren(...options);
    find(this, "label:has([data-party])", HTMLElement).hidden = !options.length;
    const members = ours.filter((it) => it.party === chosen).slice(0, 12);
    members.sort((a, b) => a.name.localeCompare(b.name));
    const party = members.map(({ id, name, data, updated }) => ({
      id,
      name,
      data,
      when: when(updated),
    }));
    return { data: this.record?.data, party };
  }
}

function idInAddress() {
  return new URLSearchParams(`id=${location.hash.slice(1)}`).get("id") ?? "";
}
