// One device at a table. It turns what is done here into letters, and acts on those that come.
//
// It touches no page, so a test can run several. Every step is safe to do twice, and is struck
// out in the same save as the letters that it wrote.

import { noteAsked, noteGranted } from "./copies.js";
import { Courier } from "./courier.js";
import * as feed from "./feed.js";
import { Host } from "./host.js";
import { ALL, GM } from "./letters.js";
import { LONGEST_LINE } from "./limits.js";
import { Player } from "./player.js";
import { derived, newSecret } from "./sealing.js";
import { holderOf, isGm, partyOf } from "./state.js";
import { hasStood, noteSent, noteStood } from "./undone.js";
import { Wire } from "./wire.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./state.js").Received} Received */
/** @typedef {import("./letters.js").Letter} Letter */
/** @typedef {import("./outbox.js").Entry} Entry */

/**
 * @typedef {object} Relay
 * @property {boolean} isUp
 * @property {(topic: string, content: string, isKept: boolean) => void} publish
 * @property {() => void} listen Be sent again all that it has kept.
 */

/**
 * @typedef {object} World
 * @property {() => number} now
 * @property {string} build
 * @property {(state: State) => Promise<void>} save
 * @property {import("./documents.js").Documents} documents
 * @property {{read: () => Promise<Entry[]>, strike: (entries: Entry[]) => Promise<void>}} outbox
 * @property {(contexts: Record<string, object>, active: number) => void} changed With each record's `Table`.
 * @property {(error: unknown) => void} failed
 */

const TOO_LATE = "Too late to undo.";

export class Device {
  #saving = Promise.resolve();
  /** @type {Promise<void> | undefined} */
  #nextSave;
  #working = Promise.resolve();
  #draining = Promise.resolve();
  #isWorkDue = false;
  isStopped = false;
  /** Some work has failed or is waiting, and wants another try. */
  isBehind = false;

  /**
   * @param {State} state As it is saved.
   * @param {Uint8Array} doorKey
   * @param {World} world
   */
  constructor(state, doorKey, world) {
    this.state = state;
    this.saved = structuredClone(state);
    this.world = world;
    this.id = state.keys.id;
    this.courier = new Courier(this, new Wire(state, doorKey, world.now));
    this.role = isGm(state) ? new Host(this) : new Player(this);
  }

  /** @type {(state: State, world: World) => Promise<Device>} */
  static async of(state, world) {
    return new Device(state, (await derived(state)).doorKey, world);
  }

  /** Resolves once all that has been done to the state so far is stored. */
  save() {
    this.#nextSave ??= this.#saving.then(async () => {
      this.#nextSave = undefined;
      const [before, copy] = [this.saved, structuredClone(this.state)];
      await this.world.save(copy);
      this.saved = copy;
      this.courier.saved(before);
    });
    const next = this.#nextSave;
    this.#saving = next.catch(this.world.failed);
    return next;
  }

  changed() {
    if (!this.isStopped) this.world.changed(this.role.contexts(), this.state.feed.at(-1)?.at ?? 0);
  }

  /** @type {(id: string, keys: import("./sealing.js").Pair) => Promise<void>} */
  async knocked(id, keys) {
    if (this.role instanceof Host) await this.role.door.knocked(id, keys);
  }

  /** @param {Received} received A line is shown at once, and doesn't wait for the engine. */
  receive(received) {
    const { from, letter, isPrivate } = received;
    if (letter.kind === "line") {
      const item = feed.add(
        this.state,
        { from, isSecret: isPrivate, now: this.world.now() },
        letter,
      );
      this.role.heard(item, received);
    } else this.state.inbox.push(received);
    this.work();
  }

  /** @type {(to: string, letter: Letter, key?: string) => boolean} False if it is too large. */
  send(to, letter, key) {
    if (to !== this.id) return this.courier.send(to, letter, key);
    this.receive({ from: to, letter, isPrivate: true, seed: newSecret(12) });
    this.changed();
    return true;
  }

  /** @param {string} text For this device's feed alone. */
  notice(text) {
    const now = this.world.now();
    const line = { id: text, text, at: feed.nextTime(this.state, now), seat: "", heading: "note" };
    feed.add(this.state, { from: "", isSecret: true, now }, { kind: "line", ...line });
  }

  /** Do all that is waiting. What fails stays, for the next time. */
  work() {
    if (this.#isWorkDue) return this.#working;
    this.#isWorkDue = true;
    this.#working = this.#working
      .then(async () => {
        this.#isWorkDue = false;
        await this.#drain();
        for (let [next] = this.state.inbox; next && !this.isStopped; [next] = this.state.inbox) {
          await this.#stored(next);
          await this.#act(next);
          this.state.inbox.shift();
          await this.save();
          this.changed();
          await this.#drain();
        }
        if (!this.isStopped) await this.role.keepUp();
        this.isBehind = this.role.isWaiting;
      })
      .catch((error) => {
        this.isBehind = true;
        this.world.failed(error);
      });
    return this.#working;
  }

  /** @param {Received} received With its seed, so that a second try gives the same dice. */
  async #stored({ seed }) {
    const isStored = () => this.saved.inbox.some((it) => it.seed === seed);
    if (!isStored()) await this.#saving;
    if (!isStored()) await this.save();
  }

  /** Take what has been done on this device. It may be called while the engine is busy. */
  #drain() {
    const drained = this.#draining.then(async () => {
      const entries = this.isStopped ? [] : await this.world.outbox.read();
      if (!entries.length) return;
      for (const entry of entries.filter((it) => !this.state.drained.includes(it.id))) {
        if (entry.kind === "command") await this.role.obey(entry);
        else this.#tell(entry);
        this.state.drained.push(entry.id);
      }
      this.state.drained = entries.map((it) => it.id);
      this.changed();
      await this.save();
      await this.world.outbox.strike(entries);
    });
    this.#draining = drained.catch(() => {});
    return drained;
  }

  /** Something was done on this device. */
  async nudge() {
    await this.#drain().catch(this.world.failed);
    return this.work();
  }

  /** @param {import("./outbox.js").Deed} deed */
  #tell({ record, line, sent, takenBack }) {
    const { state } = this;
    const seat = record ? this.role.seatOf(record) : this.role.ownSeat;
    if (seat === undefined) return;
    if (line?.isUndone) delete state.done[`caught up ${record}`]; // An earlier roll is uncovered.
    if (line) {
      const { isSecret: isAsked, ...told } = line;
      const earlier = state.feed.find((it) => it.from === this.id && it.id === line.id);
      const isSecret = Boolean(line.text && line.roll && earlier ? earlier.isSecret : isAsked);
      const now = this.world.now();
      const text = line.text.slice(0, LONGEST_LINE);
      /** @type {import("./letters.js").Line} */
      const letter = { ...told, kind: "line", text, seat, at: feed.nextTime(state, now) };
      const to = isSecret ? state.gm : ALL;
      if (to !== this.id) this.send(to, letter, `line ${line.id}`);
      const item = feed.add(state, { from: this.id, isSecret, now }, letter);
      // A document's own lines are in the journal already.
      const own = { from: this.id, letter, isPrivate: isSecret, seed: newSecret(12) };
      this.role.heard(item, record ? undefined : own);
    }
    if (!sent) return;
    const to = holderOf(state, sent.to) ?? state.gm;
    // The screen has applied its own action to the GM's copy.
    if (!seat && to === this.id) return;
    const request = seat ? sent : noteSent(state, sent, takenBack);
    const isSent = this.send(to, { ...request, kind: "request", seat: seat || GM });
    if (isSent) noteAsked(state, to, sent);
  }

  /** @param {Received} received */
  async #act(received) {
    const { from, letter } = received;
    if (letter.kind === "request") {
      await this.#grant(from, letter, received.seed);
      return noteGranted(this.state, from, letter);
    }
    const { role } = this;
    if (letter.kind !== "notice") return role.act(received);
    if (role instanceof Host && (await role.letStand(from, letter.stands ?? ""))) return;
    const seat = this.state.roster.members[from]?.seat ?? "";
    const name = partyOf(this.state).find((it) => it.seat === seat)?.name ?? "a guest";
    return this.notice(`From ${from === this.state.gm ? "the GM" : name}: ${letter.text}`);
  }

  /** @type {(from: string, request: import("./letters.js").Request, seed: string) => Promise<void>} */
  async #grant(from, { id, seat, to, action, fields, undoing, redoes }, seed) {
    const isFromGm = from === this.state.gm;
    const isTheirs = isFromGm || (seat && this.state.roster.members[from]?.seat === seat);
    const record = isTheirs ? this.role.recordFor(to, id) : undefined;
    if (record === undefined || (undoing && to === GM)) {
      if (!undoing) this.send(from, { kind: "notice", text: "That seat has changed hands." });
      return;
    }
    if (seat === GM && undoing && hasStood(this.state, id)) return this.#refuseUndo(id, TOO_LATE);
    if (!record) return; // It is in the character as they were handed over.
    if (seat === GM && hasStood(this.state, redoes)) return noteStood(this.state, id);
    // The GM's id is its seed, so the sheet does what the journal said. A deck's must be unknown.
    const cause = to === GM ? seed : seat === GM ? id : `${from}:${id}`;
    this.changed();
    const { error } = await this.world.documents.apply(
      record,
      undoing
        ? { action: "undo", fields: {}, id: seed, undoing: cause, undoer: seat }
        : { action, fields, id: cause, sender: seat },
    );
    if (!error) return;
    const text = error.slice(0, LONGEST_LINE);
    if (seat === GM && undoing) this.#refuseUndo(id, text);
    else this.send(from, { kind: "notice", text }, "refusal");
  }

  /** @type {(request: string, text: string) => void} One of the GM's. */
  #refuseUndo(request, text) {
    noteStood(this.state, request);
    this.send(this.state.gm, { kind: "notice", text, stands: request });
  }

  /**
   * Do a job if what it depends on has changed since it was last done.
   * @type {(job: string, inputs: unknown, work: () => Promise<unknown> | unknown) => Promise<void>}
   */
  async whenChanged(job, inputs, work) {
    const stamp = JSON.stringify(inputs);
    if (this.state.done[job] === stamp) return;
    await work();
    this.state.done[job] = stamp;
    this.changed();
    await this.save();
  }

  /** @type {(record: string, seat: string) => Promise<void>} Let a sheet hear what is for it alone. */
  catchUp(record, seat) {
    return this.whenChanged(`caught up ${record}`, this.state.own[seat] ?? {}, () => {
      this.changed();
      return this.world.documents.apply(record, { action: "catch-up", fields: {} });
    });
  }

  /** @param {string} seat What the engine needs to know, for a sheet that this device writes. */
  contextFor(seat) {
    const { state } = this;
    const others = partyOf(state).filter((it) => it.seat !== seat);
    const awaited = [state.shown.fight?.awaited].flat();
    return {
      others: others.map(({ seat, name }) => ({ seat, name, roll: feed.lastRollOf(state, seat) })),
      own: state.own[seat] ?? {},
      is_called: awaited.some((it) => it?.seat === seat),
      gm_is_here: this.courier.isHere(state.gm) || this.courier.presence.hasJustBegun,
    };
  }
}
