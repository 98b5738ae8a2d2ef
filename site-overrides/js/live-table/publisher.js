// A device's messages leave one at a time. Each is written when its turn comes, so it is the latest.

const AGAIN_MS = 3000;

export class Publisher {
  /** @type {Map<string, number>} When each thing was last published. */
  #published = new Map();
  /** @type {Set<string>} */
  #waiting = new Set();
  /** All that has been queued so far has left. */
  done = Promise.resolve();
  /** @type {import("./device.js").Relay | undefined} */
  relay;

  /**
   * @param {import("./wire.js").Wire} wire
   * @param {() => number} now
   */
  constructor(wire, now) {
    this.wire = wire;
    this.now = now;
  }

  /** @type {(what: string, after?: number) => boolean} Whether it is time to say it again. */
  isDue(what, after = AGAIN_MS) {
    return Math.abs(this.now() - (this.#published.get(what) ?? -Infinity)) >= after;
  }

  /** @type {(what: string, publish: () => Promise<unknown>) => void} Unless it is waiting already. */
  queue(what, publish) {
    if (!this.relay?.isUp || this.#waiting.has(what)) return;
    this.#waiting.add(what);
    this.done = this.done
      .then(async () => {
        this.#waiting.delete(what);
        this.#published.set(what, this.now());
        await publish();
      })
      .catch(console.warn);
  }

  /** @type {(to: string, body: object, isKept: boolean, topic?: string) => Promise<void>} */
  async publish(to, body, isKept, topic = this.wire.topic(to)) {
    const content = await this.wire.wrap(to, { ...body, roster: this.wire.state.roster.n });
    this.relay?.publish(topic, content, isKept);
  }
}
