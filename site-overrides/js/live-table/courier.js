// Gets each letter to its readers exactly once and in order, through a relay that promises nothing.
//
// A message carries a stretch of a stream. One to all also says how much its sender has had of
// everyone else's, and whoever finds them behind sends the rest. Nothing is published before it is
// saved, so a device that stops at any moment never gives one number to two letters.

import { ALL, checked } from "./letters.js";
import { Allowance, FEED_LENGTH, LARGEST_LETTER } from "./limits.js";
import { Membership } from "./membership.js";
import * as passing from "./passing-on.js";
import { Presence } from "./presence.js";
import { Publisher } from "./publisher.js";
import { epochOf, newSecret } from "./sealing.js";
import { isGm } from "./state.js";
import * as streams from "./streams.js";
import { GONE, KNOCK, ROSTER, VERSION } from "./wire.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {import("./letters.js").Letter} Letter */

/**
 * @typedef {object} Owner
 * @property {State} state
 * @property {State} saved As it last was.
 * @property {import("./device.js").World} world
 * @property {() => Promise<void>} save
 * @property {(received: import("./state.js").Received) => void} receive
 * @property {(id: string, keys: import("./sealing.js").Pair) => Promise<void>} knocked
 * @property {() => void} changed
 */

const HEARTBEAT_MS = 30_000;
const LARGE = 16_000; // A message that is acknowledged at once, so that it isn't sent twice.
const FULL_INBOX = 500;
const MOST_UNHEARD = 5000; // Lines that are kept for a GM who is away.

export class Courier {
  #greeting = { isHello: false, isAsking: false };
  /** @type {Promise<unknown>} */
  #reading = Promise.resolve();
  /** Of the letters that were last taken. Reading goes on meanwhile, so many share one save. */
  #storing = Promise.resolve();
  isOutdated = false;

  /**
   * @param {Owner} owner
   * @param {import("./wire.js").Wire} wire
   */
  constructor(owner, wire) {
    this.owner = owner;
    this.wire = wire;
    this.state = owner.state;
    this.presence = new Presence(owner.world.now);
    this.letters = new Allowance(10, 400, owner.world.now);
    this.publisher = new Publisher(wire, owner.world.now);
    this.membership = new Membership(this);
  }

  get isUp() {
    return Boolean(this.publisher.relay?.isUp);
  }

  /** @param {string} id */
  isHere(id) {
    return id === this.wire.id || (this.isUp && this.presence.has(id));
  }

  /** Everything that is in hand has been read and published. */
  settled = () =>
    this.#reading
      .then(() => Promise.allSettled([this.#storing, this.membership.revised]))
      .then(() => this.publisher.done);

  /**
   * It goes out once the state has been saved.
   * @type {(to: string, letter: Letter, key?: string) => boolean} False if it is too large.
   */
  send(to, letter, key) {
    const { streams: own, roster, acknowledged, gm, feed } = this.state;
    if (streams.sizeOf(letter) > LARGEST_LETTER) return false;
    if (to !== ALL && to !== gm && !roster.members[to]) return true; // They have been removed.
    own[to] ??= streams.newStream();
    const stream = own[to];
    streams.append(stream, letter, key);
    if (to !== ALL) return true;
    const lines = stream.kept.filter((it) => it.letter.kind === "line");
    const inJournal = gm === this.wire.id ? stream.head : (acknowledged[gm] ?? 0);
    // A newcomer's feed has no room for what has left ours.
    const since = feed.at(-FEED_LENGTH)?.at ?? 0;
    const old = lines.filter(
      ({ n, letter }, index) =>
        "at" in letter &&
        letter.at < since &&
        (n <= inJournal || index < lines.length - MOST_UNHEARD),
    );
    if (old.length) stream.kept = stream.kept.filter((it) => !old.includes(it));
    return true;
  }

  /** @param {State} before What was saved until now. */
  saved(before) {
    for (const [to, { head }] of Object.entries(this.owner.saved.streams))
      if (head > (before.streams[to]?.head ?? 0)) this.post(to);
  }

  /** A relay has been reached, and has sent whatever roster it holds. */
  connected() {
    this.#reading = this.#reading.then(() => this.#greet());
  }

  #greet() {
    if (isGm(this.state)) this.membership.passOn(true);
    if (!this.membership.isMember) return this.membership.knock();
    this.presence.awaitAnswers();
    this.#greeting = { isHello: true, isAsking: true };
    for (const to of [ALL, ...this.membership.others]) this.post(to);
  }

  /** Call it every few seconds, and with `now` to find out whether the relay is still there. */
  tick(now = false) {
    if (!this.membership.isMember) this.membership.knock();
    else if (now || this.publisher.isDue(ALL, HEARTBEAT_MS)) this.post(ALL);
  }

  /** @returns {Promise<import("./relays.js").Listener>} */
  async listener() {
    const { wire } = this;
    return {
      subscriptions: wire.subscriptions,
      echoed: wire.topic(ALL),
      will: { topic: wire.topic(GONE), content: await wire.wrap(GONE, { run: this.state.run }) },
      hear: (...message) => this.hear(...message),
      connected: () => this.connected(),
      changed: () => this.owner.changed(),
    };
  }

  /** @type {(topic: string, content: Uint8Array, isOld: boolean) => void} Old is from its store. */
  hear(topic, content, isOld) {
    const { to, from, text } = this.wire.admit(topic, content) ?? {};
    if (!to || !from || !text) return;
    // Anyone can write anything to the relay, so a failure is no news.
    this.#reading = this.#reading.then(() => this.#read(to, from, text, isOld)).catch(() => {});
  }

  /** @type {(to: string, from: string, text: string, isOld: boolean) => Promise<unknown>} */
  async #read(to, from, text, isOld) {
    const { roster } = this.state;
    if (to === ROSTER ? text === roster.message : from === this.wire.id && to !== GONE) return;
    if (to === ALL && epochOf(text) !== roster.epoch)
      return epochOf(text) < roster.epoch && from in roster.members && this.membership.passOn();
    const claims = await this.wire.unwrap(to, from, text, isOld);
    if (!claims) return;
    if (claims.version > VERSION) {
      this.isOutdated = true;
      return this.owner.changed();
    }
    if (to === ROSTER) return this.membership.read(claims, text);
    if (to === GONE) return this.#left(from, claims.run);
    if (to === ALL && claims.passed) return this.#readPassed(from, claims);
    if (to !== KNOCK) return this.#readPost(from, claims, to !== ALL, isOld, text.length);
    if (from in roster.members) return this.membership.passOn();
    return this.owner.knocked(from, claims.public);
  }

  /** @type {(from: string, run: unknown) => void} */
  #left(from, run) {
    if (from === this.wire.id) this.post(ALL); // It was an earlier connection of ours that ended.
    this.presence.left(from, run);
    this.owner.changed();
  }

  /** @type {(from: string, post: any, isPrivate: boolean, isOld: boolean, size: number) => Promise<void>} */
  async #readPost(from, post, isPrivate, isOld, size) {
    if (!streams.isStretch(post)) return;
    if (!isPrivate) this.#answer(from, post, isOld);
    // Under a later roster, its letters may speak of seats that we haven't heard of.
    const isBehind =
      this.membership.compare(post.roster, isOld) || this.#take(from, post, isPrivate);
    if (isBehind || (size > LARGE && !isOld)) await this.#acknowledge(isBehind);
  }

  /** @type {(from: string, post: any) => Promise<void>} Another player's lines, from the GM. */
  async #readPassed(from, { author, passed, roster }) {
    const isSound = from === this.state.gm && this.membership.others.includes(author);
    if (!isSound || !streams.isStretch(passed) || roster > this.state.roster.n) return;
    if (this.#take(author, passed, false)) await this.#acknowledge(true);
  }

  /** @param {boolean} isBehind */
  async #acknowledge(isBehind) {
    await this.#storing; // Only what is saved is acknowledged.
    this.#greeting.isAsking ||= isBehind;
    this.post(ALL);
  }

  /**
   * @type {(from: string, stretch: streams.Stretch, isPrivate: boolean) => boolean}
   * Gives whether there is more to ask for.
   */
  #take(from, { after, upTo, head, letters }, isPrivate) {
    const { taken, inbox } = this.state;
    taken[from] ??= [0, 0];
    const [counts, which] = [taken[from], isPrivate ? 1 : 0];
    const had = counts[which] ?? 0;
    if (after > had || upTo <= had) return head > had;
    const fresh = letters.filter(([n]) => n > had);
    if (inbox.length > FULL_INBOX || !this.letters.allows(from, fresh.length)) return false;
    counts[which] = upTo;
    /** @type {streams.Taken["letters"]} */
    const sound = fresh.flatMap(([n, given]) => {
      const letter = checked(given);
      return letter ? [[n, letter]] : [];
    });
    for (const [, letter] of sound)
      this.owner.receive({ from, letter, isPrivate, seed: newSecret(12) });
    if (sound.some(([, it]) => it.kind === "line")) this.owner.changed();
    if (!isPrivate && isGm(this.state))
      passing.keep(this.state, from, { after: had, upTo, letters: sound });
    this.#storing = this.owner.save();
    return head > upTo;
  }

  /** @type {(from: string, post: any, isOld: boolean) => void} Send whatever they lack. */
  #answer(from, { had, run, build, isHello, isAsking }, isOld) {
    const { acknowledged, streams: own } = this.state;
    const [ofAll = 0, ofOwn = 0] = [0, 1].map((it) => streams.countIn(had, this.wire.id, it));
    acknowledged[from] = Math.max(0, Math.min(ofAll, own[ALL]?.head ?? 0));
    const theirs = own[from];
    if (theirs) theirs.kept = theirs.kept.filter((it) => it.n > ofOwn);
    if (isOld) return;
    const wasHere = this.isHere(from);
    this.presence.heard(from, run, build);
    if (!wasHere || isHello) this.owner.changed();
    const [reply, isBehind] = [`reply ${from}`, ofAll < (own[ALL]?.head ?? 0)];
    if (isHello || (isBehind && (isAsking || this.publisher.isDue(reply))))
      this.publisher.queue(reply, () => this.#reply(from));
    if (isAsking || this.publisher.isDue(from)) this.post(from);
    this.#passOnLines(from, had, isAsking);
  }

  /** @type {(reader: string, had: unknown, isAsking: boolean) => void} Only the GM's device has any. */
  #passOnLines(reader, had, isAsking) {
    const { publisher } = this;
    for (const lacked of passing.lackedBy(this.state, reader, had)) {
      const [what, topic] = [`${lacked.author} for ${reader}`, this.wire.replyTopic(reader)];
      if (isAsking || (!this.isHere(lacked.author) && publisher.isDue(what)))
        publisher.queue(what, () => publisher.publish(ALL, lacked, false, topic));
    }
  }

  /** @param {string} to What they lack, and to all, a heartbeat too. */
  post(to) {
    this.publisher.queue(to, async () => {
      if (to === ALL) return this.#postToAll();
      const owed = this.state.streams[to]?.kept[0]?.n;
      const stream = this.owner.saved.streams[to];
      if (!owed || !stream || owed > stream.head || !this.state.roster.members[to]) return;
      // All before the first that is kept have been acknowledged, or replaced.
      const stretch = { ...streams.stretchFrom(stream, owed - 1), after: 0 };
      await this.publisher.publish(to, stretch, true);
    });
  }

  async #postToAll() {
    if (!this.membership.isMember) return;
    const stream = this.#savedStream;
    const counts = this.membership.others.map((id) => this.state.acknowledged[id] ?? 0);
    const stretch = streams.tail(stream, Math.min(stream.head, ...counts));
    const greeting = this.#greeting;
    this.#greeting = { isHello: false, isAsking: false };
    await this.publisher.publish(ALL, { ...stretch, ...greeting, ...this.#heartbeat }, true);
  }

  /** @param {string} reader What they lack of our letters to all. Nobody else need read it. */
  async #reply(reader) {
    if (!this.membership.isMember) return;
    const stretch = streams.stretchFrom(this.#savedStream, this.state.acknowledged[reader] ?? 0);
    const body = { ...stretch, ...this.#heartbeat };
    await this.publisher.publish(ALL, body, false, this.wire.replyTopic(reader));
  }

  get #savedStream() {
    return this.owner.saved.streams[ALL] ?? streams.newStream();
  }

  get #heartbeat() {
    return { had: this.owner.saved.taken, run: this.state.run, build: this.owner.world.build };
  }
}
