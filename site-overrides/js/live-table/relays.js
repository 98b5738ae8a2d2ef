// The site's MQTT brokers, as one relay: everything is published to all that can be reached.

import mqtt from "../../vendor/mqtt.js";

/** @typedef {ReturnType<typeof mqtt.connect>} Client */

/**
 * @typedef {object} Listener
 * @property {string[][]} subscriptions Each list waits for the one before it.
 * @property {string} echoed A topic of ours that we hear too, and so a test of the connection.
 * @property {{topic: string, content: string}} will
 * @property {(topic: string, content: Uint8Array, isOld: boolean) => void} hear
 * @property {() => void} connected
 * @property {() => void} changed
 */

const ECHO_MS = 4000;
const SLOWEST_BYTES_A_MS = 10;

class Connection {
  isUp = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #silence;
  #unheard = 0;

  /**
   * @param {string} url
   * @param {Listener} listener
   */
  constructor(url, listener) {
    this.url = url;
    this.listener = listener;
    this.client = this.#connect();
  }

  #connect() {
    const { will, hear } = this.listener;
    const client = mqtt.connect(this.url, {
      // A broker waits half as long again, so a heartbeat a minute will do, with no worker for timers.
      keepalive: 60,
      timerVariant: "native",
      connectTimeout: 10_000,
      reconnectPeriod: 1500,
      reconnectOnConnackError: true,
      resubscribe: false,
      queueQoSZero: false,
      writeCache: false, // Or its first message makes 65,536 buffers.
      will: {
        topic: will.topic,
        payload: /** @type {any} */ (will.content),
        qos: 0,
        retain: false,
      },
    });
    client.on("connect", () => this.listen());
    client.on("close", () => client === this.client && this.#down());
    client.on("error", () => {}); // It closes, and tries again.
    client.on("message", (topic, content, { retain }) => {
      if (client !== this.client) return;
      this.#heard();
      hear(topic, content, retain);
    });
    return client;
  }

  async listen() {
    const { client, listener } = this;
    try {
      for (const topics of listener.subscriptions) await client.subscribeAsync(topics);
    } catch {
      return; // The connection has gone, or this broker won't have us.
    }
    if (client !== this.client || !client.connected) return;
    this.isUp = true;
    listener.connected();
    listener.changed();
  }

  /** @type {(topic: string, content: string, retain: boolean) => void} */
  publish(topic, content, retain) {
    if (!this.isUp) return;
    this.client.publish(topic, content, { retain });
    this.#unheard += content.length;
    if (topic === this.listener.echoed && !this.#silence)
      this.expect(ECHO_MS + this.#unheard / SLOWEST_BYTES_A_MS);
  }

  /** @param {number} within A phone that has slept is left with a socket that never closes. */
  expect(within) {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.again(), within);
  }

  #heard() {
    clearTimeout(this.#silence);
    [this.#silence, this.#unheard] = [undefined, 0];
  }

  #down() {
    this.#heard();
    this.isUp = false;
    this.listener.changed();
  }

  again() {
    const old = this.client;
    this.client = this.#connect();
    old.end(true);
    this.#down();
  }

  /** @param {boolean} isLeaving Otherwise another tab goes on, and the will isn't published. */
  close(isLeaving) {
    const { topic, content } = this.listener.will;
    if (isLeaving) this.publish(topic, content, false);
    this.client.end(!this.isUp);
    this.#heard();
    this.isUp = false;
  }
}

export class Relays {
  /**
   * @param {string[]} urls
   * @param {Listener} listener
   */
  constructor(urls, listener) {
    this.each = urls.map((url) => new Connection(url, listener));
  }

  get isUp() {
    return this.each.some((it) => it.isUp);
  }

  /** @type {(topic: string, content: string, isKept: boolean) => void} */
  publish(topic, content, isKept) {
    for (const it of this.each) it.publish(topic, content, isKept);
  }

  listen() {
    for (const it of this.each) if (it.isUp) it.listen();
  }

  /** @param {number} within After a sleep: connect again, unless something is heard by then. */
  doubt(within) {
    for (const it of this.each) it.expect(it.isUp ? within : 0);
  }

  /** @param {boolean} isLeaving */
  close(isLeaving) {
    for (const it of this.each) it.close(isLeaving);
  }
}
