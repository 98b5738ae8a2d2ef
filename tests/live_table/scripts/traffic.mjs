// What a table of nine sends: in an hour, and for each roll after a short and a long evening.
import { seeded } from "./chance.mjs";
import { finish } from "./engine.mjs";
import { adventureOf, Table } from "./table.mjs";

const [game, adventure] = process.argv.slice(2);
const [EVENING, TIMED] = [300, 60]; // Lines of the feed.
const { pick } = seeded(1);
const table = await Table.of(game, adventure);
const [, ...four] = await adventureOf(game, adventure);
for (const [at, it] of four.entries()) table.gm.add({ ...it, id: `pc${at + 5}` });
for (let seat = 1; seat <= 8; seat++) await table.seat(`pc${seat}`);

const roll = () => pick(table.players).tap("move:act-under-fire");

async function measured(times, play) {
  table.history = [];
  const began = performance.now();
  for (let step = 0; step < times; step++) await play(step);
  const bytes = table.history.reduce((sum, it) => sum + it.topic.length + it.content.length, 0);
  return { messages: table.history.length, bytes, ms: performance.now() - began };
}

async function after(lines) {
  for (let said = table.gm.record.log.length; said < lines; said++) {
    await pick(table.phones).say(`Line ${said}, of about the length that a roll has in the feed.`);
    await table.wait(1);
  }
  return measured(TIMED, () => roll().then(() => table.wait(1)));
}

// A roll every half minute, and harm from the GM every two.
const hour = await measured(720, async (step) => {
  if (step % 6 === 0) await roll();
  if (step % 24 === 0) await table.gm.tap(`meter:${step % 48 ? "down" : "up"}:pc1`);
  await table.wait(5);
});
finish({ hour, short: await after(EVENING), long: await after(10 * EVENING) });
