// A phone sleeps through a removal, and wakes with a line to send, on a real broker.
// Reports the key that its first message was sealed under, and the one that the table has now.

import { epochOf } from "../js/live-table/sealing.js";
import mqtt from "../vendor/mqtt.js";
import { connect } from "./broker.mjs";
import { finish } from "./engine.mjs";
import { Table } from "./table.mjs";

const [url, game, adventure] = process.argv.slice(2);
const table = await Table.of(game, adventure);
const [ana, ben] = [await table.seat("pc1"), await table.seat("pc2")];
table.disconnect(ana);
await table.gm.command("remove", ben.id);
await table.settle();
await ana.say("Has he gone?");

const { courier } = ana.device;
const watcher = await mqtt.connectAsync(url);
for (const [topic, content] of table.retained)
  await watcher.publishAsync(topic, content, { retain: true });
watcher.on("message", (_, content, { retain }) => {
  if (!retain) finish({ used: epochOf(String(content)), current: table.gm.state.roster.epoch });
});
await watcher.subscribeAsync(courier.wire.topic("all"));
setTimeout(() => process.exit(1), 60_000);
await connect(ana, url);
