// New characters that are ready before the tap: from the build's pool, and then from the engine.

import { ask } from "./engine.js";
import { draw } from "./pool.js";
import { afterPaint, savesData } from "./site.js";

const isStarting = () => document.documentElement.dataset.engine !== "ready";

export class MadeAhead {
  /** @type {ReturnType<typeof draw> | undefined} */
  #drawn;
  /** @type {ReturnType<typeof ask> | undefined} */
  #next;

  /** @param {HTMLElement} widget It makes none unless it has [data-pool]. */
  constructor(widget) {
    this.about = widget.dataset;
    this.switches = [...widget.querySelectorAll("[data-setting]")];
  }

  /** @param {AbortSignal} signal */
  connect(signal) {
    document.addEventListener("rb-packs", () => this.#takeNext(), { signal });
    this.#draw();
    if (!savesData()) afterPaint(() => this.#make());
  }

  /**
   * Whether a tap asks for what is made ahead: nothing locked, and every setting at its default.
   * @param {{action?: string, fields?: Record<string, string[]>}} tap
   */
  suits({ action, fields = {} }) {
    const isDefault = (/** @type {Element} */ it) =>
      it instanceof HTMLSelectElement
        ? fields[it.name]?.[0] === it.querySelector("[selected]")?.getAttribute("value")
        : (it.getAttribute("name") ?? "") in fields === it.hasAttribute("checked");
    return action === "new" && !fields.lock?.length && this.switches.every(isDefault);
  }

  /** A reply for a tap that comes before the engine, if the pool has one. */
  fromPool() {
    const drawn = isStarting() && this.#drawn;
    if (!drawn) return;
    this.#drawn = undefined;
    return drawn.then((take) => {
      const reply = take?.();
      if (reply) this.#draw();
      return reply;
    });
  }

  /** @param {import("./engine.js").Request} request */
  async ask(request) {
    if (!this.suits(request)) return ask(request);
    const next = await this.#takeNext();
    const reply = next && !next.error ? next : await ask(request);
    this.#make();
    return reply;
  }

  #draw() {
    const { game = "", pool } = this.about;
    if (pool && isStarting()) this.#drawn = draw(game, Number(pool));
  }

  /** The next character depends on nothing in the page. */
  #make() {
    const { game, widget, pool } = this.about;
    if (pool) this.#next ??= ask({ game, widget, action: "new" });
  }

  #takeNext() {
    const next = this.#next;
    this.#next = undefined;
    return next;
  }
}
