// Checks one pack, in a worker of its own: no roll waits for it, and cancelling is ending it.

import { Python } from "../python.js";
import { check } from "./merging.js";

addEventListener("message", async ({ data }) => {
  try {
    const python = await Python.of(false, (share) => postMessage({ stage: "starting", share }));
    await python.start();
    postMessage(await check(python, data, (stage, share) => postMessage({ stage, share })));
  } catch (error) {
    console.warn(error);
    postMessage({
      failed: error instanceof Error && error.name === "PythonError" ? "ours" : "network",
    });
  }
});
