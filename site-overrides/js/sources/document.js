// A widget's state as a stored document, of any kind. Its actions go through the journal.
//
//   [data-id]            the record; without it, the id is in the address (saved/sheet.js)
//   [data-campaign]      it is a GM's screen, and campaigns/screen.js has the id
//   [data-earlier]       where an earlier release kept it, in localStorage
//   [data-shown-always]  the page printed no first view, so the engine is asked even for a new one
//   [data-unfolds]       a <details> whose content is drawn only while it is open
//
// A sheet draws only what is on show, and a roll draws its result before the tab under it.
// The rest catches up once the player pauses.

import { ask } from "../engine.js";
import { seatOf } from "../saved/at-table.js";
import { events, FORMAT, NEWER, report } from "../saved/connection.js";
import { Dock } from "../saved/dock.js";
import * as journal from "../saved/journal.js";
import * as lastViews from "../saved/last-views.js";
import { membersOf, PartyMenu } from "../saved/party.js";
import { SheetPage } from "../saved/sheet.js";
import * as store from "../saved/store.js";
import { Typing } from "../saved/typing.js";
import { afterPaint, closest, forget, recall } from "../site.js";
import { errorOf, MemorySource } from "./memory.js";

/** @typedef {import("./memory.js").Tap} Tap */

const TYPING_MS = 500;
const IDLE_MS = 700;
const LONGEST_FRAME_MS = 50;
const WAITING = "Part of the engine didn't load. That tap is kept, and will apply with your next.";
const UNSTORED = "This browser won't store this, so a reload will lose it.";

/** A roll's result has the processor to itself until then. A tab that is out of sight has no frames. */
const nextFrame = () =>
  new Promise((resolve) => {
    afterPaint(() => resolve(undefined));
    setTimeout(resolve, LONGEST_FRAME_MS);
  });

export class DocumentSource {
  #typing = new Typing();
  #pause = 0;
  #acting = 0;
  #paints = 0;
  #idle = 0;
  #isBehind = false;
  #mustRedraw = false;
  /** @type {"" | "shown" | "all"} What the next refresh draws, though nothing has changed. */
  #owed = "";
  /** @type {number | undefined} The revision on show, if the engine drew it and nothing is amiss. */
  #shown;
  #shownParty = "";
  /** @type {Record<string, string>} What each slot was last given. */
  #slots = {};
  /** @type {(() => void)[]} Each lets go of a field whose action was refused. */
  #refused = [];
  #refreshed = Promise.resolve();
  /** @type {Promise<void> | undefined} */
  #nextRefresh;
  /** @type {Record<string, string> | undefined} The slots on show, for the next visit. */
  #toKeep;
  #signal = new AbortController().signal;

  /**
   * @param {import("../widget.js").Widget} widget
   * @param {import("../campaigns/screen.js").Screen} [screen]
   */
  constructor(widget, screen) {
    this.widget = widget;
    this.screen = screen;
    this.dock = new Dock(widget);
    this.sheet = widget.dataset.id ? undefined : new SheetPage(widget);
    const hasParty = widget.querySelector("[data-party]");
    this.party = screen?.party ?? (hasParty ? new PartyMenu(widget) : undefined);
    this.wanted = widget.hasAttribute("data-shown-always");
  }

  get id() {
    return (this.sheet ?? this.screen)?.id ?? this.widget.dataset.id ?? "";
  }

  /** @param {AbortSignal} signal */
  connect(signal) {
    const { widget } = this;
    const redraw = () => this.#redraw();
    this.#signal = signal;
    events.addEventListener("change", (event) => this.#changed(event), { signal });
    if (this.sheet ?? this.screen) events.addEventListener("table", redraw, { signal });
    document.addEventListener("rb-packs", redraw, { signal });
    widget.addEventListener("input", (event) => this.#type(event), { signal });
    const unfolded = (/** @type {Event} */ it) => closest(it, "[data-unfolds][open]") && redraw();
    widget.addEventListener("toggle", unfolded, { signal, capture: true });
    this.dock.connect(signal);
    this.sheet?.connect(signal, redraw, () => this.#catchUp());
    this.screen?.connect(signal, redraw);
    this.party?.connect(signal, redraw);
    this.#refresh();
  }

  /** @param {Tap} tap */
  async send(tap) {
    clearTimeout(this.#idle);
    if (tap.action === "show") return this.#redraw();
    if (tap.control?.hasAttribute("data-wants-journal"))
      Object.assign(tap.fields, await this.screen?.lastEvening());
    if (this.#write(tap)) return this.#run();
    if (this.widget.querySelector("rb-safety")) return this.#refresh(); // Which has said why.
    const memory = new MemorySource(this.widget);
    this.widget.use(memory);
    await memory.send(tap);
    this.widget.complain(UNSTORED);
  }

  /** @param {Event} event */
  #changed(event) {
    const id = event instanceof CustomEvent ? event.detail : "";
    if (this.#acting) return;
    if (this.party || [this.id, ""].includes(id)) this.#refresh();
  }

  #run() {
    this.#acting += 1;
    return this.widget.busy(undefined, async () => {
      await this.widget.loadPatching().finally(journal.run);
      if (this.#owed === "shown") await nextFrame();
      if (--this.#acting) return;
      await this.#refresh();
    });
  }

  /**
   * @param {Tap} tap
   * @param {(outcome: journal.Outcome) => void} [done]
   */
  #write({ action, fields, control, letGo }, done = undefined) {
    const own = `value:${action.slice("set:".length)}`;
    const needed = Object.entries(fields).filter(([it]) => !it.startsWith("value:") || it === own);
    const [{ game = "", widget = "" }, record] = [this.widget.dataset, this.id];
    const refused = () => {
      // Notes that were refused stay in their field, to be shortened or copied.
      if (!control?.matches("[data-type]")) this.#refused.push(letGo);
      this.#shown = undefined;
    };
    const party = this.party?.chosen;
    const key = journal.write(
      {
        ...{ record, game, widget, action, party, brings: this.screen?.brings },
        fields: { ...Object.fromEntries(needed), ...this.#earlier },
      },
      (outcome) => {
        this.widget.complain(outcome.retry ? WAITING : errorOf(outcome, control));
        if (outcome.retry) return;
        done?.(outcome);
        if (outcome.error) return refused();
        // With no slots, another tab applied it, and the field waits for that tab's result.
        if (!outcome.slots) return void this.#refused.push(letGo);
        letGo(outcome.used);
        if (record !== this.id) return;
        this.#paint(outcome, outcome.revision, Boolean(this.sheet));
        if (outcome.entry?.sent || (this.screen && action === "undo")) this.#mustRedraw = true;
        if (!outcome.log) return;
        this.dock.showRoll(outcome.entry?.roll ?? "");
        if (this.sheet) this.#owed = "shown";
      },
      async () => ({ ...this.#viewer(), unseen: this.sheet?.unseen ?? [] }),
    );
    if (!key) refused();
    return key;
  }

  /** @param {Event} event */
  #type(event) {
    const field = closest(event, "[data-type]");
    if (!(field instanceof HTMLTextAreaElement)) return;
    const { widget } = this;
    this.#typing.edited(field, (extra, done) => {
      const [action, letGo] = [field.dataset.type ?? "", widget.unused.send(field)];
      const fields = { ...widget.fields(), ...extra };
      return this.#write({ action, fields, control: field, letGo }, done);
    });
    clearTimeout(this.#pause);
    this.#pause = window.setTimeout(() => this.#run(), TYPING_MS);
  }

  /** @returns {Record<string, string[]>} */
  get #earlier() {
    const text = recall(this.widget.dataset.earlier ?? "");
    return text ? { earlier: [text] } : {};
  }

  /** The fields that say who is looking, and at what. They are never stored. */
  #viewer() {
    const open = [...this.widget.querySelectorAll("[data-unfolds][open]")];
    const unfolded = open.map((it) => it.getAttribute("data-unfolds") ?? "");
    return { unfolded, ...this.screen?.viewer };
  }

  /** @type {(reply: journal.Outcome, revision?: number, isPartial?: boolean) => void} */
  #paint(reply, revision = 0, isPartial = false) {
    if (this.#signal.aborted) return;
    this.#paints += 1;
    this.#shown = revision;
    this.widget.show(reply);
    Object.assign(this.#slots, reply.slots);
    (this.sheet ?? this.screen)?.painted();
    this.dock.painted();
    this.#isBehind = isPartial;
    this.#toKeep = undefined;
  }

  /** @param {store.Stored} [record] */
  #paused(record) {
    if (this.#acting || this.#signal.aborted) return;
    if (record) this.sheet?.rehearse(record);
    if (this.#isBehind) this.#catchUp();
  }

  async #catchUp() {
    await this.#refreshed; // It may leave parts undrawn.
    if (!this.#isBehind) return;
    this.#owed = "all";
    await this.#refresh();
  }

  #redraw() {
    this.wanted = this.#mustRedraw = true;
    return this.#refresh();
  }

  /** One at a time, so that a field which is let go never meets an older record. */
  #refresh() {
    this.#nextRefresh ??= this.#refreshed.then(async () => {
      if (this.#shown !== undefined) await journal.applied(); // Or it would be drawn twice.
      this.#nextRefresh = undefined;
      return this.#showStored().catch((error) => void report(error));
    });
    const next = this.#nextRefresh;
    this.#refreshed = next;
    return this.widget.busy(undefined, () => next, false);
  }

  async #showStored() {
    if (this.#signal.aborted) return;
    // A redraw that is asked for from here on may be of something newer, so it gets a turn of its own.
    const [id, paints, mustRedraw] = [this.id, this.#paints, this.#mustRedraw];
    const refused = this.#refused.splice(0);
    this.#mustRedraw = false;
    await Promise.all([this.party?.refresh(), this.widget.loadPatching()]);
    const party = await membersOf(this.widget.dataset.game ?? "", this.party?.chosen);
    await this.screen?.hear(party);
    const record = await store.get(id);
    this.wanted ||= party.length > 0;
    if ((record?.format ?? 0) > FORMAT) throw new Error(NEWER);
    if (record) forget(this.widget.dataset.earlier ?? "");
    const opens = this.#opens(record);
    await Promise.all([this.dock.showLog(id, record?.lines ?? 0), this.screen?.show(record)]);
    const isOwnStale = mustRedraw || this.#shown !== (record?.revision ?? 0) || refused.length > 0;
    const members = this.party ? JSON.stringify([this.party.chosen, party]) : "";
    const isStale = isOwnStale || members !== this.#shownParty;
    if (opens && (isStale || this.#owed)) {
      const unseen = this.#owed === "all" ? [] : (this.sheet?.unseen ?? []);
      const isOnlyTheParty = !isOwnStale && !this.#owed;
      [this.#owed, this.#shownParty] = ["", members];
      const { game, widget } = this.widget.dataset;
      const fields = { ...this.widget.fields(), ...this.#earlier, ...this.#viewer() };
      const letGo = this.widget.unused.send();
      const state = { data: record?.data, party, live_table: (await seatOf(id))?.context };
      const reply = await ask({
        game,
        widget,
        action: "show",
        fields: { ...fields, unseen },
        state,
      });
      // An action has painted since, from a newer record, or the address has moved on.
      if (paints !== this.#paints || id !== this.id) return void this.#refused.push(...refused);
      for (const it of refused) it();
      letGo(reply.used);
      if (!isStale) delete reply.slots?.objection; // It is still waiting for an answer.
      // Showing must not wipe the message of an action that failed.
      if (reply.error) {
        this.#shown = undefined;
        return this.widget.complain(reply.error);
      }
      // A friend's roll changes their sheet, and most often nothing that a screen shows of it.
      const slots = isOnlyTheParty ? this.#changedOf(reply.slots) : reply.slots;
      this.#paint({ ...reply, slots }, record?.revision, unseen.length > 0);
      if (this.sheet?.isWholeWithout(unseen)) this.#toKeep = reply.slots;
    }
    if (!opens) this.#shown = undefined;
    clearTimeout(this.#idle);
    if (opens) this.#idle = window.setTimeout(() => this.#paused(record), IDLE_MS);
    if (this.sheet && record && this.#toKeep && this.#shown === record.revision)
      lastViews.keep(record, this.#toKeep);
  }

  /** @param {Record<string, string>} slots */
  #changedOf(slots) {
    const changed = Object.entries(slots).filter(([name, html]) => html !== this.#slots[name]);
    return Object.fromEntries(changed);
  }

  /** @param {store.Stored} [record] */
  #opens(record) {
    if (this.#signal.aborted) return false;
    if (this.sheet) return this.sheet.opens(record);
    if (!record || store.isWhole(record))
      return Boolean(this.wanted || record || this.#earlier.earlier);
    this.widget.complain(
      "This was damaged, so it has started afresh. My characters has the old one.",
    );
    this.wanted = true;
    store.setAside(record.id).catch(report); // That is a change, which opens it again.
    return false;
  }
}
