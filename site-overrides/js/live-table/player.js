// A player's device. It writes one character, and keeps the GM's copy of them up to date.

import { partyOf } from "./state.js";

/** @typedef {import("./state.js").Received} Received */

const TOO_LARGE = "This character is too large to send to the GM.";

export class Player {
  isWaiting = false;

  /** @param {import("./device.js").Device} device */
  constructor(device) {
    this.device = device;
    this.state = device.state;
    this.documents = device.world.documents;
  }

  /** Ours, for as long as the roster says so. */
  get seat() {
    const { seat, roster } = this.state;
    return seat && roster.members[this.device.id]?.seat === seat.id ? seat : undefined;
  }

  get ownSeat() {
    return this.seat?.id ?? "";
  }

  /** @param {string} record */
  seatOf(record) {
    return record === this.seat?.record ? this.seat.id : undefined;
  }

  /** @type {(seat: string, request: string) => string | undefined} Empty if it has been applied. */
  recordFor(seat, request) {
    if (seat !== this.seat?.id) return undefined;
    return this.seat.applied.includes(request) ? "" : this.seat.record;
  }

  /** @returns {Record<string, object>} */
  contexts() {
    return this.seat ? { [this.seat.record]: this.device.contextFor(this.seat.id) } : {};
  }

  heard() {}

  /** @param {Received} received */
  async act({ from, letter, seed }) {
    const { state, documents } = this;
    if (from !== state.gm) return;
    const claim = "claimed" in letter && letter.claimed === state.claim?.seat && state.claim;
    if (letter.kind === "shown") {
      if (letter.part === "party") await this.#followNames(letter.value, seed);
      state.shown[letter.part] = letter.value;
    }
    if (letter.kind === "own") state.own = { [letter.seat]: letter.value };
    if (letter.kind === "turned-down" && claim) claim.refusal = letter.text;
    if (letter.kind === "seated" && claim) {
      const { record, error } = claim.isOwn
        ? { record: claim.seat, error: "" }
        : await documents.keep({ ...letter, game: String(state.shown.game) }, seed);
      if (error) claim.refusal = error;
      else {
        state.seat = { id: letter.seat, record, applied: claim.isOwn ? [] : letter.applied };
        if (claim.isOwn) state.brought = { ...state.brought, [letter.seat]: record };
        state.claim = undefined;
      }
    }
    if (letter.kind === "pack" && state.wanted.includes(letter.id)) {
      this.device.notice(await documents.keepPack(letter.json));
      state.wanted = state.wanted.filter((it) => it !== letter.id);
    }
  }

  /** @type {(party: unknown, seed: string) => Promise<void>} A friend's new name reaches our ties to them. */
  async #followNames(party, seed) {
    const before = partyOf(this.state);
    for (const { seat, name } of partyOf({ ...this.state, shown: { party } })) {
      const old = before.find((it) => it.seat === seat)?.name ?? name;
      if (!this.seat || seat === this.seat.id || old === name) continue;
      const fields = { old: [old], new: [name] };
      await this.documents.apply(this.seat.record, { action: "renamed", fields, id: seed + seat });
    }
  }

  /** @param {import("./outbox.js").Command} command */
  async obey({ name, value }) {
    const { state, device } = this;
    if (name === "want") {
      state.wanted = [...new Set([...state.wanted, value])];
      device.send(state.gm, { kind: "pack-wanted", id: value });
    }
    if (["take", "take-if-free", "bring"].includes(name)) {
      const data = name === "bring" ? (await this.documents.share(value)).copy : undefined;
      const ifFree = name === "take-if-free";
      const isSent = device.send(state.gm, { kind: "claim", seat: value, data, ifFree }, "claim");
      state.claim = { seat: value, isOwn: name === "bring", refusal: isSent ? "" : TOO_LARGE };
    }
  }

  async keepUp() {
    const { seat, device, documents } = this;
    if (!seat) return;
    await device.catchUp(seat.record, seat.id);
    const { revision } = (await documents.get(seat.record)) ?? {};
    if (revision === undefined) return;
    await device.whenChanged("copy", [seat.id, revision], async () => {
      const { copy: data } = await documents.share(seat.record);
      const { gm, granted } = this.state;
      if (data && !device.send(gm, { kind: "copy", seat: seat.id, data, granted }, "copy"))
        device.notice(TOO_LARGE);
    });
  }
}
