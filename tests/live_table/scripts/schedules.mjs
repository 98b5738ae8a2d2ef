// Evenings of Woah!, on a broker and phones that fail at random. Each must end in agreement.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { undoneMark } from "../js/saved/sent-harm.js";
import { seeded } from "./chance.mjs";
import { finish } from "./engine.mjs";
import { Table } from "./table.mjs";

const [adventure, first, count] = process.argv.slice(2);
const SEATS = ["pc1", "pc2", "pc3"];
const STEPS = 36;
const RANKS = ["A", 2, 3, 4, 5, 6, 7, 8, 9, 10, "J", "Q", "K"];
const PACK = [..."CDHS"].flatMap((suit) => RANKS.map((rank) => rank + suit)).sort();
const [tally, traces] = [{}, []];

function note(what) {
  tally[what] = (tally[what] ?? 0) + 1;
}

class Evening {
  said = [];
  /** The id of each that the GM has marked, undone or not. */
  harm = new Set();

  constructor(table, chance) {
    Object.assign(this, { table }, chance);
  }

  async play(phone) {
    const { state } = phone;
    const seat = SEATS[this.table.players.indexOf(phone)];
    if (!state.seat) return state.shown.party && !state.claim && phone.command("take", seat);
    const { play, exchanged } = JSON.parse(phone.record.data);
    if (exchanged?.card && !play.roll.card)
      return phone.tap(this.pick(["ask:turn", "ask:turn", "ask:pick-up", "add:help"]));
    await phone.tap(`overrule:${this.pick(["test:agility", "test:spirit", "contest", "contest"])}`);
    const card = this.pick(state.own[seat]?.cards ?? []);
    if (card && (await phone.tap(`play:${card}`)).state) note("cards played");
  }

  async act() {
    const phone = this.pick(this.table.phones.filter((it) => !it.device.isStopped));
    const roll = this.random();
    if (!phone) return;
    if (roll < 0.3) {
      this.said.push({ text: `line ${this.said.length}.`, phone, isSecret: roll < 0.06 });
      return phone.say(this.said.at(-1).text, roll < 0.06);
    }
    return phone === this.table.gm ? this.referee(phone) : this.play(phone);
  }

  async referee(gm) {
    const last = gm.record.log.findLast((it) => !it.from);
    if (last?.sent && this.random() < 0.4) {
      note("harm undone");
      await gm.tap("undo");
      if (this.random() < 0.7) return;
      await gm.tap(last.action); // It wasn't a slip after all.
    } else {
      const harm = `meter:${this.pick(["up", "up", "down"])}:${this.pick(SEATS)}`;
      await gm.tap(this.pick([harm, harm, harm, "deal", "turn-cards:contest"]));
    }
    for (const { sent } of gm.record.log) if (sent) this.harm.add(sent.id);
  }

  async fault() {
    const { table } = this;
    const phone = this.pick(table.phones);
    const what = this.pick([
      "sleep",
      "reload",
      "death",
      "replay",
      "broker",
      "wake",
      "wake",
      "wake",
    ]);
    note(what);
    if (what === "sleep") table.disconnect(phone);
    if (what === "death") phone.lifespan = 1 + Math.floor(this.random() * 12);
    if (what === "reload") await this.reload(phone);
    if (what === "wake") for (const it of table.phones) await this.wake(it);
    if (what === "replay") {
      const { topic, content } = this.pick(table.history);
      table.publish(topic, content, true);
    }
    if (what !== "broker") return;
    for (const it of table.phones) it.device.courier.publisher.relay.isUp = false;
    table.retained.clear();
    table.flying = [];
    for (const it of table.phones) if (this.random() < 0.7) await this.wake(it);
  }

  async reload(phone) {
    this.table.disconnect(phone);
    phone.life.isOver = phone.device.isStopped = true;
    await this.table.switchOn(phone);
  }

  async wake(phone) {
    if (phone.device.isStopped) await this.reload(phone);
    else if (!phone.device.courier.publisher.relay.isUp) await this.table.connect(phone);
  }

  /** Most of what is on its way arrives, in any order. Some is lost, and some comes twice. */
  async deliver() {
    const { table } = this;
    const batch = table.flying.splice(0).map((it) => [this.random(), it]);
    for (const [, message] of batch.sort(([a], [b]) => a - b)) {
      const fate = this.random();
      if (fate < 0.1) note("drop");
      else if (fate > 0.2) table.hand(message);
      if (fate > 0.9) note("repeat");
      if (fate > 0.9 || (fate >= 0.1 && fate <= 0.2)) table.flying.push(message);
    }
    for (const phone of table.phones) await phone.settle();
  }

  async run() {
    const { table } = this;
    // Some sit down in the calm, and the rest while things go wrong.
    for (const seat of SEATS) await (this.random() < 0.7 ? table.seat(seat) : table.arrive());
    for (let step = 0; step < STEPS; step++) {
      table.clock.now += Math.floor(this.random() * 6000);
      await (this.random() < 0.25 ? this.fault() : this.act());
      for (const phone of table.phones) phone.device.courier.tick();
      await this.deliver();
    }
    for (const phone of table.phones) {
      phone.lifespan = Infinity;
      await this.wake(phone);
    }
    for (let beats = 0; beats < 3; beats++) await table.wait(31);
  }

  /** Who published what, in order, and where it left each phone. */
  get trace() {
    const { history, phones } = this.table;
    const all = [history.map((it) => it.topic), phones.map((it) => [it.state.feed, it.record])];
    return createHash("sha256").update(JSON.stringify(all)).digest("hex");
  }

  check() {
    const { gm, players } = this.table;
    const open = (phone) =>
      phone.view.feed.flatMap((it) => (it.isSecret ? [] : [[it.key, it.speaker, it.text, it.at]]));
    const deck = JSON.parse(gm.record.data).live_table ?? {};
    const hands = Object.values(deck.hands ?? {}).flat();
    if (hands.length) assert.deepEqual([...deck.pile, ...deck.discards, ...hands].sort(), PACK);
    for (const { text, phone, isSecret } of this.said) {
      const times = (lines) => lines.filter((it) => it.text.endsWith(text)).length;
      assert.equal(times(gm.record.log), 1, `${text} is in the journal once`);
      for (const it of this.table.phones)
        assert.equal(times(it.state.feed), Number(!isSecret || [gm, phone].includes(it)), text);
    }
    for (const phone of this.table.phones) {
      assert.deepEqual(open(phone), open(gm));
      assert.deepEqual(phone.state.shown, gm.state.shown);
      assert.deepEqual(phone.state.roster, gm.state.roster);
      assert.deepEqual([phone.state.inbox, phone.outbox, phone.state.claim], [[], [], undefined]);
      const applied = phone.arrivals.filter((it) => it.isApplied).map((it) => it.seed);
      assert.equal(new Set(applied).size, applied.length, "nothing is applied twice");
    }
    for (const phone of players.filter((it) => it.state.seat)) this.checkSeat(phone, deck);
  }

  checkSeat(phone, deck) {
    const { gm } = this.table;
    const seat = phone.state.seat.id;
    const { play, exchanged } = JSON.parse(phone.record.data);
    assert.deepEqual(JSON.parse(gm.records.get(seat).data), JSON.parse(phone.record.data));
    assert.deepEqual(Object.keys(phone.state.own), [seat]);
    assert.deepEqual(phone.state.own[seat].cards, deck.hands[seat]);
    const isWaiting = Boolean(exchanged?.card && !play.roll.card);
    assert.equal(deck.down[seat]?.card, isWaiting ? exchanged.card : undefined);
    this.checkHarm(phone);
    const played = phone.record.log.filter((it) => it.sent?.record === "gm").length;
    const heard = gm.arrivals.length;
    assert.ok(heard >= played, "no request is lost");
  }

  checkHarm({ state, record, arrivals }) {
    const { id: seat, applied: before } = state.seat;
    const { log } = this.table.gm.record;
    const marked = log.filter((it) => it.sent?.record === seat).map((it) => it.sent.id);
    const reached = [...before, ...arrivals.map((it) => it.seed), ...(state.stood ?? [])];
    for (const id of marked) {
      note("harm sent");
      assert.ok(reached.includes(id), "no harm is lost");
    }
    const stood = log.filter((it) => it.action === `stands:${seat}`);
    if (stood.length) note("too late to undo");
    // A sheet may have no more to lose, or nothing left to heal.
    const idle = marked.filter((id) => arrivals.some((it) => it.seed === id && !it.isApplied));
    const wasHanded = (id) => before.includes(id) && !before.includes(undoneMark(id));
    const borne = [...this.harm].filter(
      (id) => wasHanded(id) || record.log.some((it) => it.cause === id),
    );
    const told = marked.length + stood.length - idle.length;
    assert.equal(borne.length, told, "a sheet bears the harm that the journal tells of");
  }
}

for (let seed = Number(first); seed < Number(first) + Number(count); seed++) {
  const chance = seeded(seed);
  const evening = new Evening(await Table.of("woah", adventure), chance);
  try {
    await evening.run();
    evening.check();
  } catch (error) {
    console.error(`Schedule ${seed}:`, error);
    process.exit(1);
  }
  traces.push(evening.trace);
}
finish({ tally, traces });
