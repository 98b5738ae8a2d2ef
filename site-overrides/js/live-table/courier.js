// Gets each letter to its readers exactly once and in order, through a relay that promises nothing.
//
// A message carries a stretch of a stream. One to all also says how much its sender has had of
// everyone else's, and whoever finds them behind sends the rest. Nothing is published before it is
// saved, so a device that stops at any moment never gives one number to two letters.

import { ALL, checked } from "./letters.js";
import { Allowance, FEED_LENGTH, LARGEST_LETTER } from "./limits.js";
import * as passing from "./passing-on.js";
import { Presence } from "./presence.js";
import * as rosters from "./roster.js";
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
const AGAIN_MS = 3000;
const LARGE = 16_000; // A message that is acknowledged at once, so that it isn't sent twice.
const FULL_INBOX = 500;
const MOST_UNHEARD = 5000; // Lines that are kept for a GM who is away.

/** @type {(had: any, sender: string, which?: number) => number} From a heartbeat, which may hold anything. */
const countIn = (had, sender, which = 0) => Math.trunc(had?.[sender]?.[which]) || 0;

export class Courier {
  /** @type {Map<string, number>} When each thing was last published. */
  #published = new Map();
  /** @type {Map<string, () => Promise<unknown>>} What is to be published, each only once. */
  #due = new Map();
  #greeting = { isHello: false, isAsking: false };
  /** @type {Promise<unknown>} */
  #reading = Promise.resolve();
  #sending = Promise.resolve();
  #revising = Promise.resolve();
  /** Of the letters that were last taken. Reading goes on meanwhile, so many share one save. */
  #storing = Promise.resolve();
  #lacksRoster = false;
  isOutdated = false;
  /** @type {import("./device.js").Relay | undefined} */
  relay;

  /**
   * @param {Owner} owner
   * @param {import("./wire.js").Wire} wire
   */
  constructor(owner, wire) {
    this.owner = owner;
    this.wire = wire;
    this.state = owner.state;
    this.now = owner.world.now;
    this.presence = new Presence(this.now);
    this.letters = new Allowance(10, 400, this.now);
  }

  get isMember() {
    return Boolean(this.state.roster.key);
  }

  get #others() {
    return Object.keys(this.state.roster.members).filter((id) => id !== this.wire.id);
  }

  /** @param {string} id */
  isHere(id) {
    return id === this.wire.id || (Boolean(this.relay?.isUp) && this.presence.has(id));
  }

  /** Everything that is in hand has been read and published. */
  settled = () =>
    this.#reading
      .then(() => Promise.allSettled([this.#storing, this.#revising]))
      .then(() => this.#sending);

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
      if (head > (before.streams[to]?.head ?? 0)) this.#post(to);
  }

  /** A relay has been reached, and has sent whatever roster it holds. */
  connected() {
    this.#reading = this.#reading.then(() => this.#greet());
  }

  #greet() {
    if (isGm(this.state)) this.#passOnRoster(true);
    if (!this.isMember) return this.#knock();
    this.presence.awaitAnswers();
    this.#greeting = { isHello: true, isAsking: true };
    for (const to of [ALL, ...this.#others]) this.#post(to);
  }

  /** Call it every few seconds, and with `now` to find out whether the relay is still there. */
  tick(now = false) {
    if (!this.isMember) this.#knock();
    else if (now || this.#isDue(ALL, HEARTBEAT_MS)) this.#post(ALL);
  }

  /** What the relay publishes for us when our connection ends. */
  async will() {
    const content = await this.wire.wrap(GONE, { run: this.state.run });
    return { topic: this.wire.topic(GONE), content };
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
      return epochOf(text) < roster.epoch && from in roster.members && this.#passOnRoster();
    const claims = await this.wire.unwrap(to, from, text, isOld);
    if (!claims) return;
    if (claims.version > VERSION) {
      this.isOutdated = true;
      return this.owner.changed();
    }
    if (to === ROSTER) return this.#readRoster(claims, text);
    if (to === GONE) return this.#left(from, claims.run);
    if (to === ALL && claims.passed) return this.#readPassed(from, claims);
    if (to !== KNOCK) return this.#readPost(from, claims, to !== ALL, isOld, text.length);
    if (from in roster.members) return this.#passOnRoster();
    return this.owner.knocked(from, claims.public);
  }

  /** @type {(from: string, run: unknown) => void} */
  #left(from, run) {
    if (from === this.wire.id) this.#post(ALL); // It was an earlier connection of ours that ended.
    this.presence.left(from, run);
    this.owner.changed();
  }

  /** @type {(claims: any, message: string) => Promise<void>} */
  async #readRoster(claims, message) {
    if (claims.n <= this.state.roster.n) return this.#passOnRoster();
    if (this.state.isRemoved || isGm(this.state)) return;
    const [before, roster] = [
      this.state.roster,
      await rosters.fromClaims(claims, message, this.state.keys),
    ];
    this.state.isRemoved = this.isMember && !roster.key;
    await this.#adopt(roster);
    if (!this.isMember) return this.#knock();
    // What the relay holds from those who are away couldn't be opened until now.
    if (!before.key || before.epoch !== roster.epoch || this.#lacksRoster) this.relay?.listen();
    this.#lacksRoster = false;
  }

  /** @param {rosters.Roster} roster */
  async #adopt(roster) {
    const { state } = this;
    for (const id of this.#others.filter((it) => !roster.members[it])) {
      for (const each of [state.streams, state.taken, state.acknowledged, state.overheard])
        delete each?.[id];
      for (const to of [ALL, this.wire.id]) delete state.highest[`${to}/${id}`];
      this.presence.forget(id);
    }
    state.roster = roster;
    await this.owner.save();
    this.owner.changed();
  }

  /**
   * For the GM's device. If anyone is left out, the table gets a new key.
   * @param {(draft: Pick<rosters.Roster, "members" | "isOpen">) => void} change
   */
  revise(change) {
    const revised = this.#revising.then(async () => {
      const { message: _, ...next } = structuredClone(this.state.roster);
      change(next);
      const isNewKey = !next.key || this.#others.some((id) => !next.members[id]);
      if (isNewKey) Object.assign(next, { epoch: next.epoch + 1, key: newSecret(32) });
      next.n += 1;
      const claims = { ...(await rosters.toClaims(next)), public: this.state.keys.public };
      await this.#adopt({ ...next, message: await this.wire.wrap(ROSTER, claims) });
      this.#passOnRoster(true);
      if (isNewKey) this.#post(ALL);
    });
    this.#revising = revised.catch(() => {});
    return revised;
  }

  /** @type {(from: string, post: any, isPrivate: boolean, isOld: boolean, size: number) => Promise<void>} */
  async #readPost(from, post, isPrivate, isOld, size) {
    if (!streams.isStretch(post)) return;
    const { roster } = this.state;
    if (!isPrivate) this.#answer(from, post, isOld);
    if (post.roster < roster.n && !isOld) this.#passOnRoster();
    // Its letters may speak of seats that we haven't heard of.
    this.#lacksRoster ||= post.roster > roster.n;
    const isBehind = post.roster > roster.n || this.#take(from, post, isPrivate);
    if (isBehind || (size > LARGE && !isOld)) await this.#acknowledge(isBehind);
  }

  /** @type {(from: string, post: any) => Promise<void>} Another player's lines, from the GM. */
  async #readPassed(from, { author, passed, roster }) {
    const isSound = from === this.state.gm && this.#others.includes(author);
    if (!isSound || !streams.isStretch(passed) || roster > this.state.roster.n) return;
    if (this.#take(author, passed, false)) await this.#acknowledge(true);
  }

  /** @param {boolean} isBehind */
  async #acknowledge(isBehind) {
    await this.#storing; // Only what is saved is acknowledged.
    this.#greeting.isAsking ||= isBehind;
    this.#post(ALL);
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
    const [ofAll = 0, ofOwn = 0] = [0, 1].map((it) => countIn(had, this.wire.id, it));
    acknowledged[from] = Math.max(0, Math.min(ofAll, own[ALL]?.head ?? 0));
    const theirs = own[from];
    if (theirs) theirs.kept = theirs.kept.filter((it) => it.n > ofOwn);
    if (isOld) return;
    const wasHere = this.isHere(from);
    this.presence.heard(from, run, build);
    if (!wasHere || isHello) this.owner.changed();
    const [reply, isBehind] = [`reply ${from}`, ofAll < (own[ALL]?.head ?? 0)];
    if (isHello || (isBehind && (isAsking || this.#isDue(reply, AGAIN_MS))))
      this.#queue(reply, () => this.#reply(from));
    if (isAsking || this.#isDue(from, AGAIN_MS)) this.#post(from);
    for (const author of this.#others.filter((it) => it !== from))
      this.#speakFor(author, from, countIn(had, author), isAsking);
  }

  /** @type {(author: string, reader: string, had: number, isAsking: boolean) => void} */
  #speakFor(author, reader, had, isAsking) {
    const what = `${author} for ${reader}`;
    const isWanted = isAsking || (!this.isHere(author) && this.#isDue(what, AGAIN_MS));
    const passed = isWanted && passing.lackedBy(this.state, author, had);
    const topic = this.wire.replyTopic(reader);
    if (passed) this.#queue(what, () => this.#publish(ALL, { author, passed }, false, topic));
  }

  /** @param {string} to */
  #post(to) {
    this.#queue(to, async () => {
      if (to === ALL) return this.#postToAll();
      const owed = this.state.streams[to]?.kept[0]?.n;
      const stream = this.owner.saved.streams[to];
      if (!owed || !stream || owed > stream.head || !this.state.roster.members[to]) return;
      // All before the first that is kept have been acknowledged, or replaced.
      const stretch = { ...streams.stretchFrom(stream, owed - 1), after: 0 };
      await this.#publish(to, stretch, true);
    });
  }

  async #postToAll() {
    if (!this.isMember) return;
    const stream = this.#savedStream;
    const counts = this.#others.map((id) => this.state.acknowledged[id] ?? 0);
    const stretch = streams.tail(stream, Math.min(stream.head, ...counts));
    const greeting = this.#greeting;
    this.#greeting = { isHello: false, isAsking: false };
    await this.#publish(ALL, { ...stretch, ...greeting, ...this.#heartbeat }, true);
  }

  /** @param {string} reader What they lack of our letters to all. Nobody else need read it. */
  async #reply(reader) {
    if (!this.isMember) return;
    const stretch = streams.stretchFrom(this.#savedStream, this.state.acknowledged[reader] ?? 0);
    const body = { ...stretch, ...this.#heartbeat };
    await this.#publish(ALL, body, false, this.wire.replyTopic(reader));
  }

  get #savedStream() {
    return this.owner.saved.streams[ALL] ?? streams.newStream();
  }

  get #heartbeat() {
    return { had: this.owner.saved.taken, run: this.state.run, build: this.owner.world.build };
  }

  #knock() {
    const { isRemoved, gm } = this.state;
    if (isRemoved || gm === this.wire.id || !this.#isDue(KNOCK, 1000)) return;
    this.#queue(KNOCK, () => this.#publish(KNOCK, { public: this.state.keys.public }, false));
  }

  #passOnRoster(now = false) {
    if (!this.isMember || (!now && !this.#isDue(ROSTER, AGAIN_MS))) return;
    const topic = this.wire.topic(ROSTER, this.state.gm);
    this.#queue(ROSTER, async () =>
      this.relay?.publish(topic, this.owner.saved.roster.message, true),
    );
  }

  /** @type {(to: string, body: object, isKept: boolean, topic?: string) => Promise<void>} */
  async #publish(to, body, isKept, topic = this.wire.topic(to)) {
    const content = await this.wire.wrap(to, { ...body, roster: this.state.roster.n });
    this.relay?.publish(topic, content, isKept);
  }

  /** @type {(what: string, after: number) => boolean} */
  #isDue(what, after) {
    return Math.abs(this.now() - (this.#published.get(what) ?? -Infinity)) >= after;
  }

  /** @type {(what: string, publish: () => Promise<unknown>) => void} */
  #queue(what, publish) {
    if (!this.relay?.isUp || this.#due.has(what)) return;
    this.#due.set(what, publish);
    this.#sending = this.#sending
      .then(async () => {
        this.#due.delete(what);
        this.#published.set(what, this.now());
        await publish();
      })
      .catch(console.warn);
  }
}
