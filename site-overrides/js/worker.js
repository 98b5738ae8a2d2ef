// Runs the Python engine. The first message says how to start; each later one is a request.

import { Python } from "./python.js";

/** @param {unknown} error */
const fail = (error) => {
  console.warn(error);
  postMessage({ failed: String(error) });
};

/** @type {Record<string, string[]>} Why a game is without the visitor's packs, if it is. */
const unfit = {};
/** @type {string[] | undefined} Those that the visitor's packs define. */
let ownGames;

/** @param {{afresh: boolean, game?: string, snapshot?: string[]}} how `snapshot` is what extra one is to hold. */
async function start({ afresh, game, snapshot }) {
  const python = await Python.of(afresh, (progress) => postMessage({ progress }));
  await (snapshot ? python.takeSnapshot(snapshot) : python.start(game));
  postMessage({ ready: true, extra: python.extraInSnapshot });
  return python;
}

/**
 * @param {Python} python
 * @param {string} name
 * @param {boolean} [hasPacks]
 */
async function add(python, name, hasPacks) {
  const isOwn = ownGames?.includes(name);
  if (!hasPacks || !(isOwn || python.manifest.rules[name])) return python.add(name);
  const { mergeStored } = await import("./packs/merging.js");
  const problems = await mergeStored(python, name, () => postMessage({ merging: true }));
  if (problems?.length) unfit[name] = problems;
  if (isOwn && unfit[name]) return;
  return python.add(name, problems?.length === 0);
}

/**
 * @param {Python} python
 * @param {{id: number, request: import("./engine.js").Request}} message
 */
async function answer(python, { id, request }) {
  try {
    const text = JSON.stringify(request);
    if (request.packs)
      ownGames ??= await (await import("./packs/merging.js")).offerOwnGames(python);
    let reply = JSON.parse(python.api.handle(text));
    while (reply.needs) {
      await add(python, reply.needs, request.packs);
      const cause = ownGames?.includes(reply.needs) && unfit[reply.needs]?.[0];
      reply = cause
        ? { error: `This game's pack has a mistake. ${cause}` }
        : JSON.parse(python.api.handle(text));
    }
    postMessage({ id, reply: { ...reply, unfit: unfit[request.game ?? ""] } });
  } catch (error) {
    if (error instanceof Error && "pyodide_fatal_error" in error) throw error;
    const ours = error instanceof Error && error.name === "PythonError";
    if (ours) console.error(error);
    const cause = ours ? "Rollbook hit a fault of its own." : "Part of the engine didn't load.";
    postMessage({ id, reply: { error: `${cause} Please try again.`, retry: !ours } });
  }
}

/** @type {Promise<Python> | undefined} */
let started;
let queue = Promise.resolve();
addEventListener("message", ({ data }) => {
  const python = started ?? start(data);
  const turn = started ? async () => answer(await python, data) : async () => void (await python);
  started = python;
  queue = queue.then(turn).catch(fail);
});
