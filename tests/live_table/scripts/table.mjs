// Phones round a broker that does whatever the test tells it to.
import { ask } from "./engine.mjs";
import { Phone } from "./phone.mjs";

const encoder = new TextEncoder();
const ADVENTURES = new Map();

/** The records of a game's adventure: its campaign, and four characters. */
export async function adventureOf(game, adventure) {
  const request = { game, widget: "adventure", action: "run", fields: { adventure: [adventure] } };
  if (!ADVENTURES.has(game))
    ADVENTURES.set(game, (await ask({ ...request, seed: "table" })).records);
  return ADVENTURES.get(game);
}

const matches = (filter, topic) => new RegExp(`^${filter.replace("+", "[^/]+")}$`).test(topic);

export class Table {
  clock = { now: Date.parse("2026-06-01") };
  phones = [];
  retained = new Map();
  /** All that was ever published, as anyone who watches the broker has it. */
  history = [];
  /** On their way. */
  flying = [];

  static async of(game, adventure) {
    const table = new Table();
    table.gm = await table.switchOn(
      await Phone.hosting(table.clock, await adventureOf(game, adventure)),
    );
    return table;
  }

  get players() {
    return this.phones.filter((it) => it !== this.gm);
  }

  async switchOn(phone) {
    if (!this.phones.includes(phone)) this.phones.push(phone);
    await phone.start();
    await this.connect(phone);
    return phone;
  }

  arrive() {
    return Phone.joining(this.clock, this.gm.disk).then((it) => this.switchOn(it));
  }

  async seat(seat) {
    const phone = await this.arrive();
    await this.settle();
    await phone.command("take", seat);
    await this.settle();
    return phone;
  }

  async connect(phone) {
    const { courier } = phone.device;
    const relay = {
      isUp: true,
      will: (await courier.listener()).will,
      publish: (...message) => relay.isUp && !phone.device.isStopped && this.publish(...message),
      listen: () => {
        for (const filter of courier.wire.subscriptions.flat())
          for (const [topic, content] of this.retained)
            if (matches(filter, topic)) courier.hear(topic, encoder.encode(content), true);
        courier.connected();
      },
    };
    courier.publisher.relay = relay;
    relay.listen();
    await phone.settle();
  }

  disconnect(phone) {
    const { relay } = phone.device.courier.publisher;
    if (!relay.isUp) return;
    relay.isUp = false;
    this.publish(relay.will.topic, relay.will.content, false);
  }

  publish(topic, content, isKept) {
    if (isKept) this.retained.set(topic, content);
    this.history.push({ topic, content });
    for (const phone of this.phones) {
      const { relay, wire } = phone.device.courier.publisher;
      const isFor = relay?.isUp && wire.subscriptions.flat().some((it) => matches(it, topic));
      if (isFor) this.flying.push({ phone, topic, content });
    }
  }

  hand({ phone, topic, content }) {
    const { courier, isStopped } = phone.device;
    if (courier.publisher.relay.isUp && !isStopped)
      courier.hear(topic, encoder.encode(content), false);
  }

  /** Deliver everything, in order, until nobody has anything to say. */
  async settle() {
    for (let round = 0; round < 100; round++) {
      for (const phone of this.phones) await phone.settle();
      if (!this.flying.length) return;
      for (const message of this.flying.splice(0)) this.hand(message);
    }
    throw new Error("They never stop talking.");
  }

  async wait(seconds) {
    this.clock.now += seconds * 1000;
    for (const phone of this.phones) phone.device.courier.tick();
    await this.settle();
  }
}
