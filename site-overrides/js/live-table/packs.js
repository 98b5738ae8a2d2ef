// The GM's own packs, offered to players who lack them.

import * as backup from "../packs/backup.js";
import * as store from "../packs/store.js";
import { recall } from "../site.js";
import { LARGEST_PACK } from "./limits.js";
import { encode } from "./sealing.js";

/** @typedef {{id: string, name: string, size: number, hash: string}} Offer */

export const stamp = () => recall("packs") ?? "";

/** @param {string} game */
const inPlay = async (game) =>
  stamp() ? (await store.all()).filter((it) => it.on && ["", game].includes(it.game)) : [];

/** @type {(game: string) => Promise<Offer[]>} */
export async function offered(game) {
  const each = (await inPlay(game)).map(async ({ id, name, files }) => {
    const contents = Object.keys(files)
      .sort()
      .map((path) => files[path] ?? "");
    const whole = await new Blob(contents).arrayBuffer();
    const hash = encode(new Uint8Array(await crypto.subtle.digest("SHA-256", whole)));
    return { id, name, size: whole.byteLength, hash };
  });
  return Promise.all(each);
}

/** @type {(game: string, id: string) => Promise<string>} Empty if it can't be sent. */
export async function toSend(game, id) {
  const fits = (await offered(game)).some((it) => it.id === id && it.size <= LARGEST_PACK);
  const pack = fits && (await inPlay(game)).find((it) => it.id === id);
  return pack ? backup.toJson(pack) : "";
}

/** @type {(json: string) => Promise<string>} It is checked as any pack is. Gives what to tell the player. */
export async function keep(json) {
  try {
    return `The GM's pack: ${await backup.restore({ ...JSON.parse(json), on: true })}`;
  } catch (error) {
    return `The GM's pack wasn't kept. ${/** @type {Error} */ (error).message}`;
  }
}
