// A page only ever runs with its own build's engine and rules.

import { save } from "./replay.js";
import { ASSETS, keyFor, ROOT } from "./site.js";

export const BUILD = ASSETS.pathname.split("/").at(-2) ?? "";
const PATIENCE_MS = 5000;

export const DIDNT_LOAD = "Part of the site didn't load. Check your connection, and reload.";

/** @type {HTMLElement[]} The controls whose taps aren't finished. */
const unfinished = [];

/** Whether instant navigation has brought in a page of another build. */
export const isMixed = () =>
  document.querySelector("[data-build]")?.getAttribute("data-build") !== BUILD;

/** @returns {Promise<string>} The id of the site's build, if that isn't ours. */
export async function newerBuild() {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const { build } = await (
      await fetch(new URL("build.json", ROOT), { cache: "no-store", signal })
    ).json();
    return build === BUILD ? "" : build;
  } catch {
    return ""; // Offline: this build is the one that there is.
  }
}

/**
 * Reload if the site has a newer build: once for each, in case a cache holds the old page.
 * Then this never returns.
 */
export async function reloadIfOutdated() {
  const [build, key] = [await newerBuild(), keyFor(`reloaded:${location.pathname}`)];
  try {
    if (!build || sessionStorage.getItem(key) === build) return;
    sessionStorage.setItem(key, build);
  } catch {
    return;
  }
  addEventListener("pagehide", () => unfinished[0] && save(unfinished[0]));
  location.reload();
  await new Promise(() => {});
}

/**
 * Something fetched on demand. A deploy removes this build's files, so a failure may mean that.
 * @template T
 * @param {Promise<T>} loading
 */
export function ofThisBuild(loading) {
  return loading.catch(async () => {
    await reloadIfOutdated();
    throw new Error(DIDNT_LOAD);
  });
}

/**
 * Do a tap's work. If the page moves to a newer build meanwhile, the tap is made again there.
 * @template T
 * @param {HTMLElement | undefined} control
 * @param {() => Promise<T>} work
 */
export async function acrossBuilds(control, work) {
  if (!control) return work();
  unfinished.push(control);
  try {
    return await work();
  } finally {
    unfinished.splice(unfinished.indexOf(control), 1);
  }
}
