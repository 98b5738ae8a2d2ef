// The engine, which is the Python that started this script.
import { createInterface } from "node:readline";
import { inSeededOrder } from "./chance.mjs";

const waiting = [];
createInterface({ input: process.stdin }).on("line", (line) => waiting.shift()(JSON.parse(line)));

export function ask(request) {
  process.stdout.write(`${JSON.stringify(request)}\n`);
  return inSeededOrder(new Promise((resolve) => waiting.push(resolve)));
}

export function finish(report) {
  process.stdout.write(`report ${JSON.stringify(report)}\n`, () => process.exit(0));
}
