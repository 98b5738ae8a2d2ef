// Puts a phone on a real broker.
import { Relays } from "../js/live-table/relays.js";

export async function connect({ device: { courier } }, url) {
  courier.publisher.relay = new Relays([url], await courier.listener());
}
