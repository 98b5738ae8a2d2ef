// Getting onto the roster, and keeping every device's copy of it current.

import { ALL } from "./letters.js";
import * as rosters from "./roster.js";
import { newSecret } from "./sealing.js";
import { isGm } from "./state.js";
import { KNOCK, ROSTER } from "./wire.js";

const KNOCK_MS = 1000;

export class Membership {
  /** All changes that were begun so far have been made. */
  revised = Promise.resolve();
  #lacksRoster = false;

  /** @param {import("./courier.js").Courier} courier */
  constructor(courier) {
    this.courier = courier;
    this.owner = courier.owner;
    this.state = courier.state;
    this.wire = courier.wire;
    this.publisher = courier.publisher;
  }

  get isMember() {
    return Boolean(this.state.roster.key);
  }

  get others() {
    return Object.keys(this.state.roster.members).filter((id) => id !== this.wire.id);
  }

  knock() {
    const { publisher, state } = this;
    if (state.isRemoved || isGm(state) || !publisher.isDue(KNOCK, KNOCK_MS)) return;
    publisher.queue(KNOCK, () => publisher.publish(KNOCK, { public: state.keys.public }, false));
  }

  /** Someone lacks the roster, or the relay may. */
  passOn(now = false) {
    const { publisher } = this;
    if (!this.isMember || (!now && !publisher.isDue(ROSTER))) return;
    const topic = this.wire.topic(ROSTER, this.state.gm);
    publisher.queue(ROSTER, async () =>
      publisher.relay?.publish(topic, this.owner.saved.roster.message, true),
    );
  }

  /** @type {(theirs: number, isOld: boolean) => boolean} Whether a message's roster is later than ours. */
  compare(theirs, isOld) {
    const { n } = this.state.roster;
    if (theirs < n && !isOld) this.passOn();
    this.#lacksRoster ||= theirs > n;
    return theirs > n;
  }

  /** @type {(claims: any, message: string) => Promise<void>} */
  async read(claims, message) {
    const { state } = this;
    if (claims.n <= state.roster.n) return this.passOn();
    if (state.isRemoved || isGm(state)) return;
    const [before, roster] = [state.roster, await rosters.fromClaims(claims, message, state.keys)];
    state.isRemoved = this.isMember && !roster.key;
    await this.#adopt(roster);
    if (!this.isMember) return this.knock();
    // What the relay holds from those who are away couldn't be opened until now.
    if (!before.key || before.epoch !== roster.epoch || this.#lacksRoster)
      this.publisher.relay?.listen();
    this.#lacksRoster = false;
  }

  /**
   * For the GM's device. If anyone is left out, the table gets a new key.
   * @param {(draft: Pick<rosters.Roster, "members" | "isOpen">) => void} change
   */
  revise(change) {
    const revised = this.revised.then(async () => {
      const { message: _, ...next } = structuredClone(this.state.roster);
      change(next);
      const isNewKey = !next.key || this.others.some((id) => !next.members[id]);
      if (isNewKey) Object.assign(next, { epoch: next.epoch + 1, key: newSecret(32) });
      next.n += 1;
      const claims = { ...(await rosters.toClaims(next)), public: this.state.keys.public };
      await this.#adopt({ ...next, message: await this.wire.wrap(ROSTER, claims) });
      this.passOn(true);
      if (isNewKey) this.courier.post(ALL);
    });
    this.revised = revised.catch(() => {});
    return revised;
  }

  /** @param {rosters.Roster} roster */
  async #adopt(roster) {
    const { state } = this;
    for (const id of this.others.filter((it) => !roster.members[it])) {
      for (const each of [state.streams, state.taken, state.acknowledged, state.overheard])
        delete each?.[id];
      for (const to of [ALL, this.wire.id]) delete state.highest[`${to}/${id}`];
      this.courier.presence.forget(id);
    }
    state.roster = roster;
    await this.owner.save();
    this.owner.changed();
  }
}
