// The GM's device. It writes the campaign, and any character whom no player has taken.

import { standing } from "../saved/sent-harm.js";
import { Copies } from "./copies.js";
import * as discord from "./discord.js";
import { Door } from "./door.js";
import * as feed from "./feed.js";
import { ALL, GM } from "./letters.js";
import { LARGEST_LETTER, MOST_CHARACTERS } from "./limits.js";
import { holderOf, partyOf } from "./state.js";
import { sizeOf } from "./streams.js";
import * as undone from "./undone.js";

/** @typedef {import("./state.js").Received} Received */

export class Host {
  ownSeat = "";

  /** @param {import("./device.js").Device} device */
  constructor(device) {
    this.device = device;
    this.state = device.state;
    this.documents = device.world.documents;
    this.door = new Door(device);
    this.copies = new Copies(device, (to, why) => this.#refuse(to, why));
  }

  get isWaiting() {
    return this.copies.areWaiting;
  }

  /** @param {string} record Empty for the campaign, and nothing if it isn't ours to speak for. */
  seatOf(record) {
    if (record === this.state.campaign) return "";
    return this.recordFor(record) && record;
  }

  /** @param {string} seat */
  recordFor(seat) {
    if (seat === GM) return this.state.campaign;
    const isOurs =
      partyOf(this.state).some((it) => it.seat === seat) && !holderOf(this.state, seat);
    return isOurs ? seat : undefined;
  }

  get #seated() {
    return Object.entries(this.state.roster.members).filter(([, it]) => it.seat);
  }

  /** @returns {Record<string, object>} */
  contexts() {
    const { device, state } = this;
    const here = this.#seated.filter(([id]) => device.courier.isHere(id));
    const seats = (/** @type {typeof here} */ each) => each.map(([, it]) => it.seat);
    const sheets = partyOf(state).map(({ seat }) => [
      seat,
      holderOf(state, seat) ? { is_copy: true } : device.contextFor(seat),
    ]);
    const campaign = { seated: seats(this.#seated), here: seats(here) };
    return { ...Object.fromEntries(sheets), [state.campaign]: campaign };
  }

  /** @type {(item: feed.Item, forJournal?: Received) => void} */
  heard(item, forJournal) {
    if (forJournal && item.text) this.state.inbox.push(forJournal);
    if (!item.isSecret) discord.add(this.state, item);
  }

  /** @param {Received} received */
  async act({ from, letter, isPrivate, seed }) {
    const { state, device, documents } = this;
    const member = state.roster.members[from];
    if (letter.kind === "line") {
      const item = feed.itemOf(
        state,
        { from, isSecret: isPrivate, now: device.world.now() },
        letter,
      );
      const name = item.seat || from !== device.id ? `${feed.speakerOf(state, item)}: ` : "";
      await documents.addToJournal(state.campaign, seed, {
        text: name + feed.wordsOf(item),
        at: new Date(Math.min(item.at, device.world.now())).toISOString(),
        journal: item.heading,
        from,
        roll: item.id,
        ...(isPrivate && { secret: true }),
      });
    }
    if (!member) return;
    if (letter.kind === "claim") await this.#claim(from, letter, seed);
    if (letter.kind === "copy" && letter.seat && letter.seat === member.seat)
      await this.copies.receive(from, letter, seed);
    if (letter.kind === "pack-wanted") {
      const json = await documents.pack(state.shown.game, letter.id);
      const isSent =
        json && device.send(from, { kind: "pack", id: letter.id, json }, `pack ${letter.id}`);
      if (!isSent) this.#refuse(from, "That pack can't be sent. Ask the GM for its files.");
    }
  }

  /** @type {(from: string, request: string) => Promise<boolean>} False if no such Undo was sent. */
  async letStand(from, request) {
    const { state, documents } = this;
    const harm = state.undone?.find((it) => it.id === request && holderOf(state, it.to) === from);
    if (!harm) return false;
    await documents.apply(state.campaign, standing({ ...harm, record: harm.to }, harm.text));
    undone.forget(state, harm);
    return true;
  }

  /** @type {(to: string, text: string) => void} */
  #refuse(to, text) {
    this.device.send(to, { kind: "notice", text: text.slice(0, 500) }, "refusal");
  }

  /** @type {(from: string, claim: {seat: string, data?: string, ifFree?: boolean}, seed: string) => Promise<void>} */
  async #claim(from, { seat: claimed, data, ifFree }, seed) {
    const { state, documents } = this;
    const party = await documents.party(state.campaign);
    const known =
      party.find((it) => it.id === claimed) ?? party.find((it) => it.aliases?.includes(claimed));
    delete state.asks[from];
    const isTaken = known && ![undefined, from].includes(holderOf(state, known.id));
    if (isTaken && ifFree)
      this.#turnDown(from, claimed, `Someone has just taken ${known.name}. Choose another.`);
    else if (isTaken) state.asks[from] = { seat: known.id, claimed };
    else if (known) await this.#seat(from, known.id, claimed);
    else if (!data) this.#turnDown(from, claimed, "That character is no longer in the party.");
    else if (party.length >= MOST_CHARACTERS)
      this.#turnDown(from, claimed, `The party is full, at ${MOST_CHARACTERS}.`);
    else {
      const { error } = await documents.bring(state.campaign, { id: seed, alias: claimed, data });
      await (error ? this.#turnDown(from, claimed, error) : this.#seat(from, seed, claimed));
    }
  }

  /** @type {(to: string, claimed: string, why: string) => void} */
  #turnDown(to, claimed, why) {
    this.device.send(to, { kind: "turned-down", claimed, text: why.slice(0, 500) }, "seated");
  }

  /** @type {(to: string, seat: string, claimed: string) => Promise<void>} */
  async #seat(to, seat, claimed) {
    await this.copies.stopWaiting(seat);
    const { copy: data, updated, applied } = await this.documents.share(seat);
    /** @type {import("./letters.js").Letter} */
    const letter = { kind: "seated", claimed, seat, data, updated, applied };
    if (!data || sizeOf(letter) > LARGEST_LETTER)
      return this.#turnDown(to, claimed, "That character is too large to send, or is damaged.");
    delete this.state.asked?.[to];
    await this.door.seat(to, seat);
    this.device.send(to, letter, "seated");
  }

  /** @param {import("./outbox.js").Command} command */
  async obey({ name, value }) {
    const { state, door } = this;
    const ask = state.asks[value];
    if (name === "admit") await door.admit(value);
    if (name === "remove") await door.remove(value);
    if (name === "door") await door.set(Boolean(value));
    if (name === "webhook") state.discord = value ? { url: value, waiting: [] } : undefined;
    if (name === "agree" && ask) await this.#seat(value, ask.seat, ask.claimed);
    if (name === "decline" && ask) this.#turnDown(value, ask.claimed, "The GM has said no.");
    if (name === "agree" || name === "decline") delete state.asks[value];
  }

  /** Tell the table of whatever has changed in the campaign. */
  async keepUp() {
    const { state, device, documents } = this;
    const { campaign } = state;
    if (!state.roster.n) await this.door.open();
    if (this.isWaiting) await this.copies.stopWaiting().then(() => device.save());
    const party = await documents.party(campaign);
    const seats = this.#seated.map(([id, it]) => [id, it.seat]);
    await device.whenChanged("seats", [seats, party.map((it) => it.id)], () => {
      device.changed();
      return documents.apply(campaign, { action: "catch-up", fields: {} });
    });
    const { game, revision } = (await documents.get(campaign)) ?? {};
    if (!game) return;
    const listed = party.map((it) => [it.id, it.name, it.concept]);
    await device.whenChanged("shown", [revision, listed, seats, device.world.build], async () => {
      const { all = {}, seats: own = state.own } = await documents.share(campaign);
      for (const [part, value] of Object.entries({ game, ...all })) this.#show(part, value);
      state.own = own;
    });
    await device.whenChanged("packs", documents.packsStamp(), async () =>
      this.#show("packs", await documents.packs(game)),
    );
    for (const { id: seat } of party) {
      const [to, value] = [holderOf(state, seat), state.own[seat] ?? {}];
      if (!to) await device.catchUp(seat, seat);
      else {
        const send = () => device.send(to, { kind: "own", seat, value }, "own");
        await device.whenChanged(`own ${seat}`, [to, value], send);
      }
    }
  }

  /** @type {(part: string, value: unknown) => void} */
  #show(part, value) {
    if (JSON.stringify(this.state.shown[part]) === JSON.stringify(value)) return;
    this.state.shown[part] = value;
    this.device.send(ALL, { kind: "shown", part, value }, `shown ${part}`);
  }
}
