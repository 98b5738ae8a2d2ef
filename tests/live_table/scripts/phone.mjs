// A phone with no page: the table's real `Device`, over storage that is kept in memory.
import { deedOf } from "../js/live-table/deeds.js";
import { Device } from "../js/live-table/device.js";
import { newSecret } from "../js/live-table/sealing.js";
import { newState } from "../js/live-table/state.js";
import { viewOf } from "../js/live-table/view.js";
import { standing, undoneMark } from "../js/saved/sent-harm.js";
import { ask } from "./engine.mjs";

export class Died extends Error {}

export class Phone {
  records = new Map();
  outbox = [];
  contexts = {};
  /** Every action that reached a document from the table, and whether it changed it. */
  arrivals = [];
  /** How many more times it will write before it dies in the middle of one. */
  lifespan = Infinity;

  constructor(clock, disk) {
    this.clock = clock;
    this.disk = disk;
    this.id = disk.keys.id;
  }

  static async joining(clock, { secret, gm }) {
    return new Phone(clock, await newState({ secret, gm }));
  }

  static async hosting(clock, records) {
    const phone = new Phone(clock, await newState(undefined, "campaign"));
    for (const [at, it] of records.entries()) phone.add({ ...it, id: at ? `pc${at}` : "campaign" });
    return phone;
  }

  get state() {
    return this.device.state;
  }

  get view() {
    return viewOf(this.device, true);
  }

  get record() {
    return this.records.get(this.state.seat?.record ?? "campaign");
  }

  add(record) {
    const fresh = { revision: 0, applied: [], log: [], updated: "2026-01-01T00:00:00Z" };
    if (!this.records.has(record.id)) this.records.set(record.id, { ...fresh, ...record });
  }

  async start() {
    const life = { isOver: false };
    /** Half of all deaths come just before a write, and half just after. */
    const write = (work) => {
      if (life.isOver || --this.lifespan <= 0) return this.die(life);
      work();
      if (--this.lifespan <= 0) this.die(life);
    };
    this.disk = { ...this.disk, run: this.disk.run + 1 };
    this.device = await Device.of(structuredClone(this.disk), {
      now: () => this.clock.now,
      build: "test",
      save: async (state) => write(() => Object.assign(this, { disk: state })),
      documents: this.documents(write),
      outbox: {
        read: async () => [...this.outbox],
        strike: async (done) =>
          write(() =>
            Object.assign(this, { outbox: this.outbox.filter((it) => !done.includes(it)) }),
          ),
      },
      changed: (contexts) => Object.assign(this, { contexts }),
      failed: (error) => {
        if (error instanceof Died) return;
        console.error(error);
        process.exit(1);
      },
    });
    Object.assign(this, { life, lifespan: Infinity });
    await this.device.nudge();
  }

  die(life = this.life) {
    life.isOver = true;
    if (life === this.life) this.device.isStopped = true;
    throw new Died();
  }

  async settle() {
    await this.device.courier.settled();
    await this.device.work();
    await this.device.courier.settled();
  }

  put(entry) {
    this.outbox.push({ ...entry, id: newSecret(8) });
    return this.device.nudge();
  }

  command(name, value = "") {
    return this.put({ kind: "command", name, value });
  }

  say(text, isSecret = false) {
    return this.put({ kind: "deed", line: { id: newSecret(6), text, heading: "note", isSecret } });
  }

  /** A tap on its own sheet or screen. */
  async tap(action, fields = {}) {
    const lists = Object.entries(fields).map(([name, it]) => [name, [String(it)]]);
    const reply = await this.apply(this.record.id, { action, fields: Object.fromEntries(lists) });
    await this.device.nudge();
    return reply;
  }

  party() {
    return [...this.records.values()].filter((it) => it.kind === "character");
  }

  request(record, action, more = {}) {
    const party = record.kind === "screen" ? this.party() : [];
    const members = party.map(({ id, name, data }) => ({ id, name, data }));
    const state = { data: record.data, party: members, unseen: true, live_table: {}, ...more };
    return { game: record.game, widget: record.kind, action, state };
  }

  /** As `saved/journal.js` does it. */
  async apply(id, asked, write = (work) => work()) {
    const { action, fields, sender, undoing, undoer, isLocal, id: seed = newSecret(9) } = asked;
    const record = this.records.get(id);
    const last = record.log.findLast((it) => !it.from);
    if (undoing && last?.cause !== undoing)
      return record.log.some((it) => it.cause === undoing) ? { error: "Too late to undo." } : {};
    if (record.applied.includes(seed)) return {};
    const live_table = isLocal ? undefined : { ...this.contexts[id], sender };
    const request = this.request(record, action, { live_table, undo: last?.undo });
    const reply = await ask({ ...request, fields, seed });
    const isCampaign = record.kind === "screen";
    const at = new Date(++this.clock.now).toISOString();
    const line = reply.entry && {
      ...reply.entry,
      at,
      action,
      cause: sender || isLocal ? seed : undefined,
    };
    write(() => {
      if (sender) this.arrivals.push({ seed, action, isApplied: Boolean(reply.state) });
      if (!reply.state) return;
      Object.assign(record, reply.state, { revision: record.revision + 1, updated: at });
      const marks = action === "undo" && last.cause ? [undoneMark(last.cause)] : [];
      record.applied = [...record.applied, seed, ...marks].slice(-50);
      if (action === "undo") record.log = record.log.filter((it) => it !== last);
      else if (line) record.log.push(line);
      const before = record.log.findLast((it) => !it.from);
      const change =
        action === "undo"
          ? { undone: last, before, undoer, retold: line?.sent }
          : { line: line ?? undefined };
      const deed = !isLocal && deedOf(id, change, { isCampaign, isSecret: false, sender });
      if (deed) this.outbox.push({ ...deed, id: newSecret(8) });
    });
    if (isCampaign && line?.sent)
      await this.apply(line.sent.record, { ...line.sent, isLocal: true });
    if (isCampaign && action === "undo" && reply.state && last.sent) await this.takeBack(last);
    return reply;
  }

  /** Harm, from the GM's copy of a sheet. */
  async takeBack({ sent, text }) {
    const undo = { action: "undo", undoing: sent.id, isLocal: true };
    if ((await this.apply(sent.record, undo)).error)
      await this.apply("campaign", standing(sent, text));
  }

  documents(write) {
    const opened = (game, data) =>
      ask({
        game,
        widget: "character",
        action: "copy",
        fields: { data: [data] },
        state: { live_table: {} },
      });
    const keep = async (game, id, data) => {
      const { error, state } = await opened(game, data);
      if (!error) write(() => this.add({ ...state, id }));
      return { record: id, error };
    };
    return {
      get: async (id) => this.records.get(id),
      party: async () => this.party(),
      apply: (id, asked) => this.apply(id, asked, write),
      takeCopy: async (id, data, { unless, ...how }) =>
        (await unless())
          ? {}
          : this.apply(id, { action: "copy", fields: { data: [data] }, ...how }, write),
      share: async (id) => {
        const { updated, applied } = this.records.get(id);
        return {
          updated,
          applied,
          ...(await ask(this.request(this.records.get(id), "share"))).state,
        };
      },
      bring: (campaign, { id, data }) => keep(this.records.get(campaign).game, id, data),
      keep: ({ game, seat, data }) => keep(game, seat, data),
      addToJournal: async (id, seed, line) => {
        const record = this.records.get(id);
        if (record.applied.includes(seed)) return;
        write(() => {
          record.applied = [...record.applied, seed].slice(-50);
          record.log.push(line);
        });
      },
      packsStamp: () => "",
      packs: async () => [],
      pack: async () => "",
    };
  }
}
