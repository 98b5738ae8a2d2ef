// The GM's copies of the players' sheets. Harm is marked on one at once, so a player's copy that
// crossed it on the way would take it off again. That one waits for the next, but not for long.

import { holderOf, isGm } from "./state.js";

/** @typedef {{from: string, data: string, seed: string, at: number}} Copy */
/** @typedef {import("./state.js").State} State */
/** @typedef {{id: string, undoing?: boolean}} Request */

const PATIENCE_MS = 10_000;

/** @type {(request: Request) => string} */
const markOf = ({ id, undoing }) => (undoing ? `undo ${id}` : id);

/** @type {(state: State, to: string, request: Request) => void} The GM's device expects a copy that has it. */
export function noteAsked(state, to, request) {
  if (isGm(state)) state.asked = { ...state.asked, [to]: markOf(request) };
}

/** @type {(state: State, from: string, request: Request) => void} A player's next copy says so. */
export function noteGranted(state, from, request) {
  if (from === state.gm) state.granted = markOf(request);
  delete state.done.copy; // The GM's may have guessed wrongly.
}

export class Copies {
  /**
   * @param {import("./device.js").Device} device
   * @param {(to: string, why: string) => void} refuse
   */
  constructor(device, refuse) {
    this.state = device.state;
    this.world = device.world;
    this.refuse = refuse;
  }

  get areWaiting() {
    return Object.keys(this.state.crossed ?? {}).length > 0;
  }

  /** @type {(from: string, letter: {seat: string, data: string, granted?: string}, seed: string) => Promise<void>} */
  async receive(from, { seat, data, granted }, seed) {
    const { state } = this;
    const copy = { from, data, seed, at: state.crossed?.[seat]?.at ?? this.world.now() };
    await this.#take(seat, copy, async () => {
      const entries = await this.world.outbox.read();
      const unsent = entries.filter((it) => !state.drained.includes(it.id));
      const hasCrossed =
        unsent.some((it) => it.kind === "deed" && it.sent?.to === seat) ||
        (granted !== undefined && granted !== (state.asked?.[from] ?? granted));
      if (hasCrossed) state.crossed = { ...state.crossed, [seat]: copy };
      else delete state.crossed?.[seat];
      return hasCrossed;
    });
  }

  /** @param {string} [handedOver] A seat that is about to change hands. */
  async stopWaiting(handedOver) {
    for (const [seat, copy] of Object.entries(this.state.crossed ?? {})) {
      const isLate = Math.abs(this.world.now() - copy.at) > PATIENCE_MS;
      if (!isLate && seat !== handedOver && holderOf(this.state, seat) === copy.from) continue;
      await this.#take(seat, copy, async () => false);
      delete this.state.crossed?.[seat];
    }
  }

  /** @type {(seat: string, copy: Copy, unless: () => Promise<boolean>) => Promise<void>} */
  async #take(seat, { from, data, seed }, unless) {
    const { error } = await this.world.documents.takeCopy(seat, data, { id: seed, unless });
    if (error) this.refuse(from, error);
  }
}
