// Players at a real table, on a real broker. Each rolls every few seconds, until "Good night."

import { readInvitation } from "../js/live-table/sealing.js";
import { connect } from "./broker.mjs";
import { ask, finish } from "./engine.mjs";
import { Phone } from "./phone.mjs";

const [url, invitation, game, count] = process.argv.slice(2);
const BETWEEN_ROLLS_MS = 15_000;
const clock = {
  get now() {
    return Date.now();
  },
  set now(_) {},
};
const pause = (ms) => new Promise((done) => setTimeout(done, ms));
const records = [];
for (let seed = 0; seed < count; seed++) {
  const made = await ask({ game, widget: "generator", action: "new", seed: `member ${seed}` });
  records.push(...made.records);
}

async function play(record, place) {
  await pause(place * 400);
  const phone = await Phone.joining(clock, readInvitation(invitation));
  phone.add({ ...record, id: `own${place}` });
  await phone.start();
  const { courier } = phone.device;
  await connect(phone, url);
  setInterval(() => courier.tick(), 4000);
  await phone.command("bring", `own${place}`);
  await pause((place * BETWEEN_ROLLS_MS) / count);
  while (!phone.state.feed.some((it) => it.text === "Good night.")) {
    if (phone.state.seat) await phone.tap("move:act-under-fire");
    await pause(BETWEEN_ROLLS_MS);
  }
  return Boolean(phone.state.seat);
}

const seated = await Promise.all(records.map(play));
if (!seated.every(Boolean)) process.exit(1);
finish({});
