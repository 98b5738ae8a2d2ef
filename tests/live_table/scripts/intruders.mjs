// What a table does about those who watch, forge, flood and pry. One scene runs, by name.
import assert from "node:assert/strict";
import { isUtf8 } from "node:buffer";
import { ALL, GM } from "../js/live-table/letters.js";
import * as sealing from "../js/live-table/sealing.js";
import { obstacleIn } from "../js/live-table/view.js";
import { seeded } from "./chance.mjs";
import { finish } from "./engine.mjs";
import { Table } from "./table.mjs";

const { random } = seeded(1);
const table = await Table.of("woah", process.argv[2]);
const { gm } = table;
const [ana, ben] = [await table.seat("pc1"), await table.seat("pc2")];
const nameOf = (seat) => gm.records.get(seat).name;
const heard = (phone) => phone.view.feed.map((it) => `${it.speaker}: ${it.text}`);
const line = (text, seat = "") => ({ kind: "line", id: text, text, at: 1, seat, heading: "note" });

async function post(phone, to, letter) {
  phone.device.send(to, letter);
  await phone.device.save();
  await table.settle();
}

async function say(phone, text, isSecret = false) {
  await phone.say(text, isSecret);
  await table.settle();
}

/** All that these keys open, of all that was ever published, with what is inside that. */
async function readableWith(keys, messages = table.history) {
  const [texts, sealed] = [[], messages.map((it) => it.content)];
  for (const text of sealed) {
    const parts = text.split(".").map((it) => Buffer.from(it, "base64url"));
    texts.push(...parts.filter(isUtf8).map(String)); // Noise would spell a card now and then.
    for (const key of keys) {
      const opened = await sealing.unseal(text, key).catch(() => "");
      const claims = opened.startsWith("ey") ? JSON.stringify(sealing.claimsOf(opened)) : opened;
      texts.push(claims);
      sealed.push(...(claims.match(/ey[\w-]+(\.[\w-]*){4}/g) ?? []));
    }
  }
  return texts.join("\n") + messages.map((it) => it.topic).join("\n");
}

const keysOf = ({ device, state }) => [
  device.courier.wire.doorKey,
  state.keys.private.seal,
  sealing.decode(state.roster.key),
];

const snapshot = () =>
  JSON.stringify(table.phones.map((it) => [it.state.feed, it.state.roster.n, [...it.records]]));

/** How many messages a phone goes to the trouble of opening. */
function countOpenings({ device }) {
  const { wire } = device.courier;
  const [unwrap, count] = [wire.unwrap.bind(wire), { opened: 0 }];
  wire.unwrap = (...message) => ++count.opened && unwrap(...message);
  return count;
}

const playOf = (record) => JSON.parse(record.data).play;

async function crossCopyAndHarm() {
  await ana.tap("test:agility");
  await ana.settle();
  const copy = table.flying.splice(0);
  await gm.tap("meter:up:pc1");
  for (const message of copy) table.hand(message);
  await gm.settle();
}

const SCENES = {
  async "a watcher reads nothing, even with the invitation"() {
    await say(ana, "The moon is ours.");
    await ana.tap("test:agility");
    await ana.tap(`play:${ana.state.own.pc1.cards[0]}`);
    await table.settle();
    const words = ["The moon is ours", nameOf("pc1"), "Agility", gm.record.name];
    const [watcher, member] = [
      await readableWith([gm.device.courier.wire.doorKey]),
      await readableWith(keysOf(ben)),
    ];
    for (const it of words)
      assert.deepEqual([watcher.includes(it), member.includes(it)], [false, true], it);
  },

  async "what is damaged, moved or replayed changes nothing"() {
    await say(ana, "Once.");
    await gm.tap("meter:up:pc1");
    await table.settle();
    const [before, past] = [snapshot(), [...table.history]];
    for (const { topic, content } of past) {
      const at = Math.floor(random() * content.length);
      const elsewhere = past[Math.floor(random() * past.length)].topic;
      table.publish(topic, content, true);
      table.publish(topic, content.slice(0, at), true);
      table.publish(topic, `${content.slice(0, at)}A${content.slice(at + 1)}`, true);
      table.publish(elsewhere, content, true);
      await table.wait(1);
    }
    for (const phone of table.phones) await table.connect(phone);
    await say(ben, "Still here.");
    for (const phone of table.phones) assert.equal(phone.state.feed.pop().text, "Still here.");
    gm.record.log.pop();
    gm.record.applied.pop();
    assert.equal(snapshot(), before);
  },

  async "a message that is signed by the wrong device is dropped"() {
    const { room, roster } = ben.state;
    const forged = async (signer) => {
      const had = gm.state.taken[ana.id][0];
      const letters = [[had + 1, line("I yield.", "pc1")]];
      const claims = { version: 1, room, epoch: roster.epoch, from: ana.id, to: ALL, n: 2 ** 50 };
      const stretch = { after: had, upTo: had + 1, head: had + 1, letters, roster: roster.n };
      const signed = await sealing.sign({ ...claims, ...stretch }, signer.state.keys.private.sign);
      const sealed = await sealing.seal(signed, sealing.decode(roster.key), roster.epoch);
      table.publish(ana.device.courier.wire.topic(ALL), sealed, false);
      await table.settle();
      return heard(gm).includes(`${nameOf("pc1")}: I yield.`);
    };
    assert.deepEqual([await forged(ben), await forged(ana)], [false, true]);
  },

  async "a flood is dropped unread, and so is what is too large"() {
    await say(ana, "Before.");
    const [count, topic] = [countOpenings(gm), ana.device.courier.wire.topic(ALL)];
    const { content } = table.history.findLast((it) => it.topic === topic);
    table.hand({ phone: gm, topic, content: content.padEnd(512_001, "A") });
    await gm.settle();
    assert.equal(count.opened, 0);
    for (let n = 0; n < 5000; n++) {
      table.hand({ phone: gm, topic, content });
      const stranger = gm.device.courier.wire.topic("knock", sealing.newSecret(32));
      table.hand({ phone: gm, topic: stranger, content });
    }
    await gm.settle();
    assert.ok(count.opened > 0 && count.opened <= 120 + 20, `${count.opened} were opened`);
    await say(ben, "During.");
    assert.ok(heard(gm).includes(`${nameOf("pc2")}: During.`));
    await say(ana, "After.");
    await table.wait(31);
    assert.ok(heard(gm).includes(`${nameOf("pc1")}: After.`));
  },

  async "what a phone is told as it comes back reaches nobody else"() {
    table.disconnect(ben);
    for (let n = 0; n < 10; n++) await say(ana, `Missed ${n}.`);
    const senders = new Set();
    const { courier } = gm.device;
    const hear = courier.hear.bind(courier);
    courier.hear = (topic, ...rest) => senders.add(topic.split("/")[3]) && hear(topic, ...rest);
    await table.connect(ben);
    await table.settle();
    assert.deepEqual(heard(ben), heard(gm));
    assert.equal(heard(ben).filter((it) => it.includes("Missed")).length, 10);
    assert.deepEqual([...senders], [ben.id]);
  },

  async "the GM passes on the open lines of a phone that has gone, once each"() {
    table.disconnect(ben);
    for (let n = 0; n < 60; n++) await say(ana, `Missed ${n}.`);
    await say(ana, "Between us.", true);
    await ana.tap("test:agility");
    await table.settle();
    ana.device.courier.publisher.relay.isUp = false; // In silence, so the GM takes her to be here.
    await table.connect(ben);
    const late = await table.arrive();
    await table.wait(4);
    const open = heard(gm).filter((it) => !it.includes("Between us"));
    assert.equal(open.filter((it) => it.startsWith(`${nameOf("pc1")}: Missed`)).length, 60);
    assert.deepEqual([heard(ben), heard(late)], [open, open]);
    assert.ok(!(await readableWith(keysOf(ben))).includes("Between us"));
    await table.connect(ana);
    await say(ana, "Back.");
    assert.deepEqual(heard(ben), [...open, `${nameOf("pc1")}: Back.`]);
  },

  async "the GM's own secrets don't crowd out the lines that it passes on"() {
    table.disconnect(ben);
    await say(ana, "Missed.");
    table.disconnect(ana);
    for (let n = 0; n < 200; n++) await gm.say(`Secret ${n}.`, true);
    await table.connect(ben);
    await table.settle();
    assert.deepEqual(
      [gm, ben].map((it) => heard(it).join().includes("Missed.")),
      [false, true],
    );
  },

  async "only the GM may pass lines on"() {
    const passedBy = async ({ device: { courier } }) => {
      const had = ben.state.taken[ana.id]?.[0] ?? 0;
      const letters = [[had + 1, line("I yield.", "pc1")]];
      const passed = { after: had, upTo: had + 1, head: had + 1, letters };
      const body = { author: ana.id, passed, roster: ben.state.roster.n };
      table.publish(courier.wire.replyTopic(ben.id), await courier.wire.wrap(ALL, body), false);
      await table.settle();
      return heard(ben).includes(`${nameOf("pc1")}: I yield.`);
    };
    assert.deepEqual([await passedBy(await table.seat("pc3")), await passedBy(gm)], [false, true]);
  },

  async "a phone that comes back soon learns who has left meanwhile"() {
    table.disconnect(ben);
    table.disconnect(ana);
    await table.connect(ben);
    await table.settle();
    await table.wait(6);
    assert.deepEqual(
      [ana, gm].map(({ id }) => ben.device.courier.isHere(id)),
      [false, true],
    );
  },

  async "a member can't speak or act as another"() {
    const sheets = () => [ana.record.data, gm.records.get("pc1").data, gm.record.data];
    const [before, shown] = [sheets(), structuredClone(ana.state.shown)];
    const request = { kind: "request", id: "a", action: "hurt", fields: {} };
    await post(ben, ALL, line("I yield.", "pc1"));
    await post(ben, ALL, line("You all die."));
    await post(ben, ALL, { kind: "shown", part: "clues", value: [{ name: "Lies", lines: [] }] });
    await post(ben, ana.id, { kind: "own", seat: "pc1", value: { cards: [] } });
    for (const seat of [GM, "pc1", "pc2"]) await post(ben, ana.id, { ...request, seat, to: "pc1" });
    const card = { id: ["x"], kind: ["display"], card: [ana.state.own.pc1.cards[0]], value: ["1"] };
    await post(ben, gm.id, { ...request, seat: "pc1", to: GM, action: "card", fields: card });
    await post(ben, gm.id, { kind: "copy", seat: "pc1", data: ben.record.data });
    assert.deepEqual(heard(ana).sort(), ["A guest: I yield.", "A guest: You all die."]);
    assert.deepEqual([sheets(), ana.state.shown], [before, shown]);
    assert.equal(ana.state.own.pc1.cards.length, 5);
  },

  async "a member is never sent another's hand or the GM's secrets"() {
    await gm.command("webhook", "http://127.0.0.1:9/the-webhook");
    await gm.tap("set:notes", { "value:notes": "The bailiff is a clone." });
    await gm.tap("jot", { line: "The lease is forged.", secret: "on" });
    await ana.tap("set:notes", { "value:notes": "I distrust Lark." });
    await say(ana, "I pocket the key.", true);
    await say(gm, "They are followed.", true);
    const [card] = ana.state.own.pc1.cards;
    await ana.tap("contest");
    await ana.tap(`play:${card}`);
    await table.settle();
    const before = gm.record.data;
    for (const action of [
      "share",
      "show",
      "markdown",
      "copy",
      "undo",
      "deal",
      "turn-cards:contest",
    ])
      for (const [device, to] of [
        [gm, GM],
        [gm, "pc3"],
        [ana, "pc1"],
      ])
        await post(ben, device.id, {
          kind: "request",
          id: action,
          seat: "pc2",
          to,
          action,
          fields: {},
        });
    assert.equal(gm.record.data, before);
    assert.ok(
      ben.state.feed.some((it) => !it.from),
      "they are told no",
    );
    const [his, gms] = [await readableWith(keysOf(ben)), await readableWith(keysOf(gm))];
    const hidden = [
      "the-webhook",
      "a clone",
      "is forged",
      "distrust",
      "pocket the",
      "are followed",
    ];
    for (const it of hidden) assert.ok(!his.includes(it), it);
    const holds = (text, code) => new RegExp(`"${code}\\\\*"`).test(text);
    const { pile, hands } = JSON.parse(gm.record.data).live_table;
    for (const code of [...pile, ...hands.pc1]) assert.ok(!holds(his, code), code);
    assert.ok(hands.pc2.every((it) => holds(his, it)));
    assert.deepEqual([gms.includes("pocket the"), gms.includes("distrust")], [true, false]);
  },

  async "whoever is removed gets nothing more, and the rest carry on"() {
    const [keys, since] = [keysOf(ben), table.history.length];
    table.disconnect(ana);
    await gm.command("remove", ben.id);
    await say(gm, "Good riddance.");
    await table.connect(ana);
    await say(ana, "At last.");
    await post(ben, ALL, line("Let me back."));
    await table.wait(31);
    for (const phone of [gm, ana])
      assert.deepEqual(heard(phone).sort(), ["GM: Good riddance.", `${nameOf("pc1")}: At last.`]);
    assert.doesNotMatch(await readableWith(keys, table.history.slice(since)), /riddance|At last/);
    assert.match(obstacleIn(ben.view), /taken this device off the table/);
    const disguised = await table.arrive();
    await table.wait(5);
    assert.match(obstacleIn(disguised.view), /Waiting for the GM to let you in/);
    assert.deepEqual(disguised.state.feed, []);
  },

  async "a new phone takes its seat only with the GM's yes"() {
    await gm.tap("meter:up:pc1");
    const [hand, phone] = [ana.state.own.pc1.cards, await table.seat("pc1")];
    assert.deepEqual([phone.state.seat, phone.state.own], [undefined, {}]);
    await gm.command("decline", phone.id);
    await table.settle();
    assert.equal(phone.state.claim.refusal, "The GM has said no.");
    await phone.command("take", "pc1");
    await table.settle();
    await gm.command("agree", phone.id);
    await table.wait(31);
    assert.deepEqual(JSON.parse(phone.record.data), JSON.parse(ana.record.data));
    assert.deepEqual([phone.state.own.pc1.cards, ana.view.isRemoved], [hand, true]);
  },

  async "the slower of two taps on one free character is told to choose another"() {
    const phones = [await table.arrive(), await table.arrive()];
    await table.settle();
    for (const it of phones) await it.command("take-if-free", "pc3");
    await table.settle();
    const [quicker, slower] = phones[0].state.seat ? phones : phones.reverse();
    assert.deepEqual([quicker.state.seat.id, gm.state.asks], ["pc3", {}]);
    assert.match(slower.state.claim.refusal, /Someone has just taken/);
  },

  async "a first join waits for the GM and says so, while the rest play on"() {
    table.disconnect(gm);
    const late = await table.arrive();
    await say(ana, "Where did they go?");
    assert.match(obstacleIn(late.view), /Waiting for the GM's device/);
    assert.deepEqual([heard(ben).length, ben.view.gmIsHere], [1, false]);
    await table.connect(gm);
    await table.wait(5);
    await table.wait(31);
    assert.deepEqual([obstacleIn(late.view), heard(late), heard(gm)], ["", heard(ben), heard(ben)]);
  },

  async "a message of a later version asks for a reload"() {
    const { wire } = gm.device.courier;
    table.publish(wire.topic(ALL), await wire.wrap(ALL, { version: 2 }), false);
    await table.settle();
    assert.deepEqual([ana.view.isOutdated, gm.view.isOutdated], [true, false]);
  },

  async "a newcomer gets a whole feed, though the senders keep no more than that"() {
    for (let n = 0; n < 420; n++) {
      await (n % 2 ? ana : ben).say(`Line ${n}.`);
      await table.wait(1);
    }
    const late = await table.arrive();
    for (let beats = 0; beats < 3; beats++) await table.wait(31);
    const last = Array.from({ length: 200 }, (_, at) => `Line ${220 + at}.`);
    assert.deepEqual(
      late.state.feed.map((it) => it.text),
      last,
    );
    assert.ok(ana.state.streams[ALL].kept.length < 110);
  },

  async "a copy that crosses the GM's harm doesn't take it off the screen"() {
    await crossCopyAndHarm();
    assert.equal(playOf(gm.records.get("pc1")).adversity.length, 1);
    await table.settle();
    assert.equal(playOf(ana.record).adversity.length, 1);
    await table.wait(11);
    assert.deepEqual(playOf(gm.records.get("pc1")), playOf(ana.record));
  },

  async "a copy that crossed is taken after all if its player has gone"() {
    await crossCopyAndHarm();
    table.disconnect(ana);
    await table.wait(11);
    assert.equal(playOf(gm.records.get("pc1")).roll.test, "agility");
  },

  async "a copy that crossed is taken at once if its player is removed"() {
    await crossCopyAndHarm();
    await gm.command("remove", ana.id);
    assert.equal(playOf(gm.records.get("pc1")).roll.test, "agility");
  },

  async "the seventeenth device is not let in"() {
    while (table.phones.length < 17) {
      await table.arrive();
      await table.wait(2);
    }
    assert.deepEqual(
      table.phones.map((it) => it.view.isMember),
      [...Array(16).fill(true), false],
    );
  },
};

await SCENES[process.argv[3]]();
finish({});
