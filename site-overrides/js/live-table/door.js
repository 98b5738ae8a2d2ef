// The GM's say over which devices are at the table, and in which seats.

import { MOST_DEVICES } from "./limits.js";
import { seal } from "./sealing.js";

/** @typedef {import("./sealing.js").Pair} Pair */

const MOST_KNOCKING = 6;
const PATIENCE_MS = 20_000;

export class Door {
  /** @type {Map<string, {keys: Pair, at: number}>} */
  #knocking = new Map();

  /** @param {import("./device.js").Device} device */
  constructor(device) {
    this.device = device;
    this.state = device.state;
    this.membership = device.courier.membership;
  }

  /** A new table has only its GM. */
  open() {
    const own = { ...this.state.keys.public, seat: "", had: [] };
    return this.membership.revise(({ members }) =>
      Object.assign(members, { [this.device.id]: own }),
    );
  }

  /** The devices that are waiting for the GM's yes. */
  get waiting() {
    for (const [id, { at }] of this.#knocking)
      if (this.device.world.now() - at > PATIENCE_MS) this.#knocking.delete(id);
    return [...this.#knocking.keys()];
  }

  /** @type {(id: string, keys: Pair) => Promise<void>} */
  async knocked(id, given) {
    const { roster, removed } = this.state;
    if (!roster.n || removed.includes(id)) return;
    const only = (/** @type {Pair["sign"]} */ { kty, crv, x, y }) => ({ kty, crv, x, y });
    const keys = { sign: only(given.sign), seal: only(given.seal) };
    await seal("", keys.seal); // One that can't be sealed to would stop every later roster.
    if (this.#knocking.has(id) || this.waiting.length < MOST_KNOCKING)
      this.#knocking.set(id, { keys, at: this.device.world.now() });
    if (roster.isOpen) await this.admit(id);
    this.device.changed();
  }

  /** @param {string} id */
  async admit(id) {
    const { keys } = this.#knocking.get(id) ?? {};
    const { members } = this.state.roster;
    const ids = Object.keys(members);
    // A link that was opened and left makes room, if room is needed.
    const idle = ids.find((it) => !members[it]?.seat && !this.device.courier.isHere(it));
    const isFull = ids.length >= MOST_DEVICES;
    if (!keys || id in members || (isFull && !idle)) return;
    this.#knocking.delete(id);
    await this.membership.revise((draft) => {
      if (isFull && idle) this.#strike(draft.members, idle);
      draft.members[id] = { ...keys, seat: "", had: [] };
    });
  }

  /** @param {boolean} isOpen */
  async set(isOpen) {
    await this.membership.revise((draft) => Object.assign(draft, { isOpen }));
    if (isOpen) for (const id of this.waiting) await this.admit(id);
  }

  /** @param {string} id They still have the link, so the door closes. */
  async remove(id) {
    if (id === this.device.id) return;
    this.#knocking.delete(id);
    await this.membership.revise((draft) => {
      draft.isOpen &&= !(id in draft.members);
      this.#strike(draft.members, id);
    });
  }

  /** @type {(id: string, seat: string) => Promise<void>} Any other device that had it leaves. */
  seat(id, seat) {
    return this.membership.revise(({ members }) => {
      const member = members[id];
      if (!member) return;
      for (const [other, it] of Object.entries(members))
        if (it.seat === seat && other !== id) this.#strike(members, other);
      Object.assign(member, { seat, had: [...new Set([...member.had, seat])].slice(-20) });
    });
  }

  /** @type {(members: import("./roster.js").Roster["members"], id: string) => void} */
  #strike(members, id) {
    delete members[id];
    delete this.state.asks[id];
    this.state.removed = [...this.state.removed, id].slice(-100);
  }
}
