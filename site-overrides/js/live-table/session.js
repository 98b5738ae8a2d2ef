// One tab of a device is in charge of its table, under a Web Lock. The others are shown what it sees.

import { events, report } from "../saved/connection.js";
import { keyFor } from "../site.js";
import { BUILD, ofThisBuild } from "../updates.js";
import { amend, current, leave } from "./current.js";
import { Device } from "./device.js";
import { Poster } from "./discord.js";
import { documents } from "./documents.js";
import * as outbox from "./outbox.js";
import * as storage from "./storage.js";
import { viewOf } from "./view.js";

/** @typedef {import("./view.js").View} View */

const TICK_MS = 1000;
const ROUND_MS = 3500; // By the clock, as a tab out of sight may tick only once a minute.
const UNREACHED_MS = 3500;
const WAKING_MS = 700;
const LOCK = keyFor("table");

export class Session {
  #ending = new AbortController();
  /** @type {AbortController | undefined} While this tab is in charge, or waits to be. */
  #charge;
  #isInCharge = false;
  #tabs = new BroadcastChannel(keyFor("table"));

  /**
   * @param {string} room
   * @param {string[]} relays
   * @param {(view: View) => void} show
   */
  constructor(room, relays, show) {
    this.room = room;
    this.relays = relays;
    this.show = show;
    const { signal } = this.#ending;
    this.#tabs.onmessage = ({ data }) => !this.#isInCharge && data.room === room && show(data);
    // A phone freezes a tab that is out of sight, so the one in sight takes over.
    const take = () => document.hidden || this.#isInCharge || this.#ask(true);
    document.addEventListener("visibilitychange", take, { signal });
    addEventListener("focus", take, { signal });
    // Safari keeps a page for Back with its lock, and never tells it that another has taken over.
    addEventListener("pagehide", (event) => event.persisted && this.#charge?.abort(), { signal });
    addEventListener("pageshow", (event) => event.persisted && this.restart(), { signal });
    this.#ask(!document.hidden);
  }

  end() {
    this.#ending.abort();
    this.#charge?.abort();
    this.#tabs.close();
  }

  /** Start again from what is stored. */
  restart() {
    this.#ask(true);
  }

  /** @param {boolean} steal */
  #ask(steal) {
    this.#charge?.abort();
    const charge = new AbortController();
    const { signal } = charge;
    [this.#charge, this.#isInCharge] = [charge, steal];
    const hold = async () => {
      if (signal.aborted) return;
      this.#isInCharge = true;
      await this.#run(charge).catch((error) => this.#failed(error, charge));
      if (!signal.aborted) await new Promise((done) => signal.addEventListener("abort", done));
    };
    navigator.locks.request(LOCK, steal ? { steal } : { signal }, hold).catch(() => {
      if (!signal.aborted) this.#ask(false); // Another tab has taken over.
    });
  }

  /** @type {(error: unknown, charge: AbortController) => void} */
  #failed(error, charge) {
    if (charge.signal.aborted) return;
    if (error instanceof storage.Unknown) leave();
    else if (error instanceof storage.Overtaken) this.#ask(false);
    else if (error instanceof DOMException) report(error);
    else console.warn(error);
  }

  /** @param {AbortController} charge */
  async #run(charge) {
    const { signal } = charge;
    const loading = ofThisBuild(import("./relays.js"));
    loading.catch(() => {});
    let hasWaited = false;
    let isDue = false;
    const draw = () => {
      isDue = false;
      if (signal.aborted) return;
      const view = viewOf(device, hasWaited);
      this.show(view);
      this.#tabs.postMessage(view);
    };
    const device = await Device.of(await storage.takeOver(this.room), {
      now: Date.now,
      build: BUILD,
      save: storage.save,
      documents,
      outbox: outbox.of(this.room),
      failed: (error) => this.#failed(error, charge),
      changed: (contexts, active) => {
        amend(this.room, { contexts, active: Math.max(active, current()?.active ?? 0) });
        if (!isDue) queueMicrotask(draw);
        isDue = true;
      },
    });
    if (signal.aborted) return;
    this.#keepGoing(device, signal);
    setTimeout(() => {
      hasWaited = true;
      device.changed();
    }, UNREACHED_MS);

    const { courier } = device;
    const [{ Relays }, listener] = await Promise.all([loading, courier.listener()]);
    if (signal.aborted) return;
    const relays = new Relays(this.relays, listener);
    courier.publisher.relay = relays;
    signal.addEventListener("abort", () => relays.close(current()?.room !== this.room));
    const wake = () => {
      if (document.hidden) return;
      relays.doubt(WAKING_MS);
      courier.connected();
    };
    document.addEventListener("visibilitychange", wake, { signal });
    for (const type of ["online", "offline"]) addEventListener(type, wake, { signal });
  }

  /** @type {(device: Device, signal: AbortSignal) => void} */
  #keepGoing(device, signal) {
    const nudge = () => device.nudge();
    events.addEventListener("change", nudge, { signal });
    document.addEventListener("rb-packs", nudge, { signal });
    outbox.news.addEventListener("message", nudge, { signal });
    const poster = new Poster(device);
    let lastRound = Date.now();
    const timer = setInterval(() => {
      poster.tick().catch(device.world.failed);
      if (Math.abs(Date.now() - lastRound) < ROUND_MS) return;
      lastRound = Date.now();
      if (!current()) return leave();
      device.courier.tick();
      device.changed();
      if (device.isBehind) nudge();
    }, TICK_MS);
    signal.addEventListener("abort", () => {
      clearInterval(timer);
      device.isStopped = true;
    });
    device.changed();
    nudge();
  }
}
