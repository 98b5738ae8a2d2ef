// Characters that the engine made during the build, for a tap that comes before it has started.

import { ASSETS, fetchAsset, ownPacks, ROOT, recall, remember } from "./site.js";

/** @typedef {import("./engine.js").Reply} Reply */

/**
 * Fetch one at random that this visitor hasn't had. Calling the result uses it up.
 * @param {string} game
 * @param {number} size
 * @returns {Promise<(() => Reply | undefined) | undefined>}
 */
export async function draw(game, size) {
  const had = () => {
    const [build, ...numbers] = recall(`pool:${game}`)?.split(" ") ?? [];
    return build === ASSETS.pathname ? numbers : [];
  };
  const left = Array.from({ length: size }, (_, number) => String(number)).filter(
    (it) => !had().includes(it),
  );
  const number = left[Math.floor(Math.random() * left.length)];
  if (!number || !navigator.onLine || ownPacks(game).length) return;
  try {
    const text = await (await fetchAsset(`games/${game}/pool/${number}.json`)).text();
    const reply = JSON.parse(text.replaceAll('href=\\"~/', `href=\\"${ROOT.href}`));
    return () => {
      const fresh =
        !ownPacks(game).length &&
        !had().includes(number) &&
        remember(`pool:${game}`, [ASSETS.pathname, ...had(), number].join(" "));
      return fresh ? reply : undefined;
    };
  } catch {
    return;
  }
}
