// Two pieces of work lose one connection, and the second hears of it while the first tries again.
import { setTimeout as wait } from "node:timers/promises";
import { Database } from "../js/database.js";

const database = new Database("test", 1, () => {});

const work = (hearsAfter) =>
  database.use(async (db) => {
    const isLost = db.number === 1;
    await wait(isLost ? hearsAfter : 20);
    if (isLost || db.isClosed) throw new DOMException("Connection lost", "UnknownError");
    return db.number;
  });

console.log(`report ${JSON.stringify(await Promise.all([work(0), work(10)]))}`);
