// The feed's public lines, posted to a Discord channel from the GM's device.

import { keyOf, speakerOf, wordsOf } from "./feed.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {{url: string, waiting: {key: string, text: string}[], trouble?: string}} Channel */

const LONGEST = 2000;
const MOST_WAITING = 200;
const BETWEEN_MS = 2100; // A webhook takes about 30 messages a minute.
const AFTER_FAILING_MS = 15_000;
const SILENT = 4; // Discord's flag for a message with no previews of links.
const GONE = "Discord doesn't know this webhook, so nothing more is posted. Paste another.";
const UNREACHED = "Discord couldn't be reached. The lines are kept, and will be tried again.";

/**
 * @param {string} text
 * @param {string} host The site's own. On this computer, a stand-in beside it will do.
 */
export function isWebhook(text, host) {
  const isLocal = ["127.0.0.1", "localhost"].includes(host);
  return (
    /^https:\/\/(\w+\.)?discord(app)?\.com\/api\/(v\d+\/)?webhooks\/\d+\/[\w-]+(\?[\w=&]*)?$/.test(
      text,
    ) ||
    (isLocal && /^http:\/\/(127\.0\.0\.1|localhost):\d+\/\S*$/.test(text))
  );
}

/** Discord reads a line as Markdown. */
const asText = (/** @type {string} */ text) =>
  text.replace(/\s+/g, " ").replace(/[\\*_~`|<>[\]#@]|:(?=\S)/g, "\\$&");

/** @type {(state: State, item: import("./feed.js").Item) => void} An amended roll that hasn't gone yet is replaced. */
export function add(state, item) {
  const channel = state.discord;
  if (!channel?.url) return;
  const line = `**${asText(speakerOf(state, item).slice(0, 80))}** ${asText(wordsOf(item))}`;
  const fresh = item.text ? [{ key: keyOf(item), text: line.slice(0, LONGEST) }] : [];
  const others = channel.waiting.filter((it) => it.key !== keyOf(item));
  channel.waiting = [...others, ...fresh].slice(-MOST_WAITING);
}

export class Poster {
  #freeAt = 0;

  /** @param {import("./device.js").Device} device */
  constructor(device) {
    this.device = device;
  }

  /** Post as many lines as one message holds, if it is time to. */
  async tick() {
    const { state, world } = this.device;
    const channel = state.discord;
    if (!channel?.waiting.length || world.now() < this.#freeAt) return;
    let length = -1;
    const lines = channel.waiting.filter((it) => {
      length += it.text.length + 1;
      return length <= LONGEST;
    });
    this.#freeAt = Infinity;
    const { status, wait } = await post(channel.url, lines.map((it) => it.text).join("\n"));
    this.#freeAt = world.now() + wait;
    const isRefused = [401, 403, 404].includes(status);
    const isDone = status !== 429 && status >= 200 && status < 500;
    if (isDone) channel.waiting = channel.waiting.filter((it) => !lines.includes(it));
    channel.trouble = isRefused ? GONE : isDone || status === 429 ? "" : UNREACHED;
    if (isRefused) Object.assign(channel, { url: "", waiting: [] });
    this.device.changed();
    await this.device.save();
  }
}

/** @type {(url: string, content: string) => Promise<{status: number, wait: number}>} */
async function post(url, content) {
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SILENT }),
      referrerPolicy: "no-referrer",
      signal: AbortSignal.timeout(AFTER_FAILING_MS),
    });
    const { status } = response;
    const asked = status === 429 ? 1000 * Number((await response.json()).retry_after) : 0;
    return { status, wait: Math.max(asked || 0, status >= 500 ? AFTER_FAILING_MS : BETWEEN_MS) };
  } catch {
    return { status: 0, wait: AFTER_FAILING_MS };
  }
}
