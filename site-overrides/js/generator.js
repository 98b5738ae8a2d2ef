// A widget whose state is in the address, so that Back, reload and sharing all just work.

import { holdAddress } from "./address.js";
import { ask } from "./engine.js";
import { draw } from "./pool.js";
import { afterPaint, announce, closest, download, find, savesData } from "./site.js";
import { Widget } from "./widget.js";

const NOTICE_MS = 2000;
const UNSEEN_PARTS_MS = 400; // Time for another tap, which would make them out of date.

const isStarting = () => document.documentElement.dataset.engine !== "ready";

export class Generator extends Widget {
  /** @type {Record<string, string>} */
  #files = {};
  /** @type {Map<Element, string>} */
  #blank = new Map();
  #fragment = "";
  #path = "";
  #leaving = new AbortController();
  /** @type {ReturnType<typeof draw> | undefined} */
  #ready;
  /** @type {ReturnType<typeof ask> | undefined} */
  #next;
  #partsDue = 0;

  connectedCallback() {
    this.#path = location.pathname;
    this.#leaving = new AbortController();
    const { signal } = this.#leaving;
    for (const slot of this.querySelectorAll("[data-slot]")) this.#blank.set(slot, slot.innerHTML);
    this.addEventListener("click", (event) => this.#click(event), { signal });
    holdAddress(this, signal, () => location.hash !== this.#fragment && this.#follow());

    document.addEventListener("rb-packs", () => this.#takeNext(), { signal });

    this.equipped().catch(() => {}); // A tap will say so.
    this.#drawAhead();
    if (!savesData()) afterPaint(() => this.#makeAhead());

    const query = new URLSearchParams(location.search);
    if (this.#linked) this.#follow();
    else if (query.has("seed"))
      this.send("seed", Object.fromEntries([...query].map(([name, value]) => [name, [value]])));
    else if (query.has("new")) this.send("new");
  }

  disconnectedCallback() {
    this.#leaving.abort();
    clearTimeout(this.#partsDue);
  }

  /** @type {Widget["send"]} */
  async send(action, extra, button) {
    const early = action === "new" && !this.ariaBusy && !this.late().lock.length && isStarting();
    if (!early || !this.#ready) return super.send(action, extra, button);
    const ready = this.#ready;
    this.#ready = undefined;
    return this.busy(button, async () => {
      const reply = (await ready)?.();
      if (!reply) return super.send(action, extra, button);
      this.answered(reply, action);
      this.#drawAhead();
    });
  }

  #drawAhead() {
    const { game = "", pool } = this.dataset;
    if (pool && isStarting()) this.#ready = draw(game, Number(pool));
  }

  /** With nothing locked, the next character depends on nothing here, so it is made before the tap. */
  #makeAhead() {
    const { game, widget, pool } = this.dataset;
    if (pool) this.#next ??= ask({ game, widget, action: "new" });
  }

  #takeNext() {
    const next = this.#next;
    this.#next = undefined;
    return next;
  }

  /** @type {Widget["ask"]} */
  async ask(request) {
    if (request.action !== "new" || request.fields?.lock?.length) return ask(request);
    const next = await this.#takeNext();
    const reply = next && !next.error ? next : await ask(request);
    this.#makeAhead();
    return reply;
  }

  /** @type {Widget["show"]} */
  show(reply, action) {
    if (!this.isConnected || location.pathname !== this.#path) return;
    super.show(reply, action);
    this.#files = reply.files;
    this.#expectParts(!reply.slots.parts);
    this.toggleAttribute("data-shown", true);
    if (action !== "open" && location.hash !== `#${reply.address}`) {
      // A query is input only, so it leaves no step in the history.
      history[location.search ? "replaceState" : "pushState"](
        null,
        "",
        `${this.#path}#${reply.address}`,
      );
    }
    this.#fragment = location.hash;
  }

  /**
   * A new character comes without the menus that change it, so that it shows sooner.
   * @param {boolean} due
   */
  #expectParts(due) {
    const panel = this.querySelector("[data-slot=parts]");
    if (!(panel instanceof HTMLElement)) return;
    clearTimeout(this.#partsDue);
    const beside = getComputedStyle(panel).position === "sticky";
    Object.assign(panel, { inert: due, ariaBusy: due ? "true" : null });
    if (!due) return;
    if (!beside) panel.replaceChildren();
    this.#partsDue = window.setTimeout(() => this.#fetchParts(), beside ? 20 : UNSEEN_PARTS_MS);
  }

  async #fetchParts() {
    clearTimeout(this.#partsDue);
    const { state } = this;
    const reply = await ask({
      game: this.dataset.game,
      widget: "generator",
      action: "parts",
      state,
    });
    if (state !== this.state) return;
    this.#expectParts(false);
    if (reply.error) this.complain(reply.error);
    else find(this, "[data-slot=parts]", HTMLElement).innerHTML = reply.slots.parts ?? "";
  }

  late() {
    return { lock: new FormData(find(this, "form", HTMLFormElement)).getAll("lock").map(String) };
  }

  get #linked() {
    return location.hash.startsWith(`#${this.dataset.address}=`);
  }

  /** Show what the address holds. An empty or damaged one leaves nobody on show. */
  async #follow() {
    this.#fragment = "";
    if (this.#linked) await this.send("open", { link: [location.hash.replace(/^.*?=/, "")] });
    if (this.#fragment) return;
    this.state = null;
    this.#expectParts(false);
    this.removeAttribute("data-shown");
    for (const [slot, html] of this.#blank) slot.innerHTML = html;
  }

  /** @param {MouseEvent} event */
  async #click(event) {
    const jump = closest(event, "[data-jump]")?.dataset.jump;
    if (jump && this.querySelector("[inert]")) await this.#fetchParts();
    const heading = jump && document.getElementById(jump);
    if (heading) {
      heading.scrollIntoView();
      heading.focus();
    }
    const button = closest(event, "[data-export]");
    const { name = "", markdown = "", json = "" } = this.#files;
    switch (button?.dataset.export) {
      case "link":
        return this.#copy(button, location.href);
      case "markdown":
        return this.#copy(button, markdown);
      case "note":
        return download(`${name}.md`, markdown, "text/markdown");
      case "json":
        return download(`${name}.json`, json);
      case "print":
        return print();
    }
  }

  /**
   * @param {HTMLElement} button
   * @param {string} text
   */
  async #copy(button, text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      return this.complain("This browser wouldn't let the page copy. Download the JSON instead.");
    }
    announce(this, "Copied.");
    button.classList.add("rb-copied");
    setTimeout(() => button.classList.remove("rb-copied"), NOTICE_MS);
  }
}
