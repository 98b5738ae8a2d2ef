// One message on the relay: its topic, its seal, and the checks that it must pass, cheapest first.
//
// A topic is `rollbook/ROOM/TO/FROM`. FROM is a device, and TO is a device or one of:
//
//   all      every member, under the table's key       roster   anyone with the invitation
//   knock    the GM, from a device that asks to join   gone     the relay's word that FROM has left
//
// A reply to one member is sealed like any message to all, and goes to `all/FROM/READER`. So a
// phone that comes back costs each of the others one message, however large the table is.

import { ALL } from "./letters.js";
import { Allowance, LARGEST_MESSAGE } from "./limits.js";
import * as sealing from "./sealing.js";

export const VERSION = 1;
export const [ROSTER, KNOCK, GONE] = ["roster", "knock", "gone"];
const RUN_LENGTH = 2 ** 28; // Of messages, between one start and the next.
const decoder = new TextDecoder();

export class Wire {
  #sent = 0;

  /**
   * @param {import("./state.js").State} state
   * @param {Uint8Array} doorKey
   * @param {() => number} now
   */
  constructor(state, doorKey, now) {
    this.state = state;
    this.doorKey = doorKey;
    this.id = state.keys.id;
    this.messages = new Allowance(30, 120, now);
    this.knocks = new Allowance(3, 20, now);
  }

  /** @type {(to: string, from?: string) => string} */
  topic(to, from = this.id) {
    return `rollbook/${this.state.room}/${to}/${from}`;
  }

  /** @type {(reader: string, from?: string) => string} */
  replyTopic(reader, from = this.id) {
    return `${this.topic(ALL, from)}/${reader}`;
  }

  /**
   * The roster comes first: the rest can't be opened without it, and our key may be an old one.
   * Then our own letters, which have the engine still to wait for.
   */
  get subscriptions() {
    const { gm } = this.state;
    const others = [this.id, ALL, GONE, ...(gm === this.id ? [KNOCK] : [])];
    const rest = [...others.map((to) => this.topic(to, "+")), this.replyTopic(this.id, "+")];
    return [[this.topic(ROSTER, gm)], rest];
  }

  /** @type {(to: string, body: object) => Promise<string>} */
  async wrap(to, body) {
    const { room, run, keys, roster } = this.state;
    const n = run * RUN_LENGTH + ++this.#sent;
    const claims = { version: VERSION, room, epoch: roster.epoch, from: this.id, to, n, ...body };
    const signed = await sealing.sign(claims, keys.private.sign);
    if (to === ALL) return sealing.seal(signed, sealing.decode(roster.key), roster.epoch);
    return sealing.seal(signed, roster.members[to]?.seal ?? this.doorKey);
  }

  /**
   * Whether it is worth opening. This reads none of it.
   * @type {(topic: string, content: Uint8Array) => {to: string, from: string, text: string} | undefined}
   */
  admit(topic, content) {
    const { gm, roster } = this.state;
    const [, , to = "", from = ""] = topic.split("/");
    if (content.length > LARGEST_MESSAGE || !sealing.isId(from)) return undefined;
    const isKnown = from === gm || from in roster.members;
    // A newcomer's first message may be only just behind the roster that names them.
    const isAllowed = isKnown ? this.messages.allows(`${to}/${from}`) : this.knocks.allows(to);
    return isAllowed ? { to, from, text: decoder.decode(content) } : undefined;
  }

  /**
   * Rejects what is damaged or forged.
   * Gives nothing for a repeat, unless it `isOld`: the latest that the relay kept may be read again.
   * @type {(to: string, from: string, text: string, isOld: boolean) => Promise<any>}
   */
  async unwrap(to, from, text, isOld) {
    const { room, keys, roster, highest } = this.state;
    const carriesKey = to === ROSTER || to === KNOCK;
    if (!carriesKey && !roster.members[from]) return undefined;
    const own = to === this.id ? keys.private.seal : this.doorKey;
    const signed = await sealing.unseal(text, to === ALL ? sealing.decode(roster.key) : own);
    const claims = sealing.claimsOf(signed);
    const isHere = claims.room === room && claims.from === from && claims.to === to;
    const [isCounted, counter] = [to === ALL || to === this.id, `${to}/${from}`];
    const isNew = claims.n + Number(isOld) > (highest[counter] ?? 0);
    if (!isHere || !Number.isSafeInteger(claims.n) || !isNew) return undefined;
    const key = carriesKey ? claims.public.sign : roster.members[from]?.sign;
    if (carriesKey && (await sealing.idOf(key)) !== from) return undefined;
    await sealing.verify(signed, key);
    if (isCounted) highest[counter] = claims.n;
    return claims;
  }
}
