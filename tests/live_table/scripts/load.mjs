// So many messages of one size, each kept by the broker and delivered to a table of nine.
import mqtt from "../vendor/mqtt.js";
import { finish } from "./engine.mjs";

const [url, count, size] = process.argv.slice(2);
const clients = await Promise.all(Array.from({ length: 9 }, () => mqtt.connectAsync(url)));
for (const it of clients) await it.subscribeAsync("rollbook/load/all/+");
for (let sent = 0; sent < count; sent++) {
  const heard = clients.map((it) => new Promise((done) => it.once("message", done)));
  clients[sent % 9].publish(`rollbook/load/all/${sent % 9}`, "x".repeat(size), { retain: true });
  await Promise.all(heard);
}
finish({});
