// Puts a phone on a real broker.
import { Relays } from "../js/live-table/relays.js";

export async function connect({ device: { courier } }, url) {
  courier.relay = new Relays([url], {
    subscriptions: courier.wire.subscriptions,
    will: await courier.will(),
    hear: (...message) => courier.hear(...message),
    connected: () => courier.connected(),
    changed: () => {},
  });
}
