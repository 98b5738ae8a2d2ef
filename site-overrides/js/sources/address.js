// A widget's state in the address, so that Back, reload and sharing all just work.

import { exportFrom } from "../exports.js";
import { holdAddress } from "../history.js";
import { MadeAhead } from "../made-ahead.js";
import { Parts } from "../parts.js";
import { closest } from "../site.js";
import { MemorySource } from "./memory.js";

export class AddressSource {
  /** @type {Record<string, string>} */
  #files = {};
  /** @type {Map<Element, string>} */
  #blank = new Map();
  #fragment = "";
  #path = location.pathname;
  #taps = 0;

  /** @param {import("../widget.js").Widget} widget */
  constructor(widget) {
    this.widget = widget;
    this.ahead = new MadeAhead(widget);
    this.memory = new MemorySource(
      widget,
      // An earlier reply may have changed the locks, so they are read only now.
      (request) => this.ahead.ask({ ...request, fields: { ...request.fields, lock: this.#locks } }),
      (reply, action) => this.#show(reply, action),
    );
    this.parts = new Parts(widget, () => this.memory.state);
  }

  /** @param {AbortSignal} signal */
  connect(signal) {
    const { widget } = this;
    for (const slot of widget.querySelectorAll("[data-slot]"))
      this.#blank.set(slot, slot.innerHTML);
    widget.addEventListener("click", (event) => this.#click(event), { signal });
    holdAddress(widget, signal, () => location.hash !== this.#fragment && this.#follow());
    signal.addEventListener("abort", () => this.parts.expect(false));
    widget.loadPatching().catch(() => {}); // A tap will say so.
    this.ahead.connect(signal);

    const query = new URLSearchParams(location.search);
    if (this.#linked) this.#follow();
    else if (query.has("seed"))
      widget.send("seed", Object.fromEntries([...query].map(([name, value]) => [name, [value]])));
    else if (query.has("new")) widget.send("new");
  }

  /** @param {import("./memory.js").Tap} tap */
  async send(tap) {
    const alone = this.#taps++ === 0;
    try {
      const early = alone && this.ahead.suits(tap) && this.ahead.fromPool();
      const reply = early && (await early);
      if (!reply) return await this.memory.send(tap);
      this.widget.complain("");
      this.memory.take(reply, tap.action);
    } finally {
      this.#taps -= 1;
    }
  }

  /** @type {(reply: import("../engine.js").Reply, action: string) => void} */
  #show(reply, action) {
    if (!this.widget.isConnected || location.pathname !== this.#path) return;
    this.widget.show(reply);
    this.#files = reply.files;
    this.parts.expect(!reply.slots.parts);
    this.widget.toggleAttribute("data-shown", true);
    if (action !== "open" && location.hash !== `#${reply.address}`) {
      // A query is input only, so it leaves no step in the history.
      const step = location.search ? "replaceState" : "pushState";
      history[step](null, "", `${this.#path}#${reply.address}`);
    }
    this.#fragment = location.hash;
  }

  get #locks() {
    return this.widget.fields().lock ?? [];
  }

  get #linked() {
    return location.hash.startsWith(`#${this.widget.dataset.address}=`);
  }

  /** Show what the address holds. An empty or damaged one leaves nobody on show. */
  async #follow() {
    this.#fragment = "";
    const link = [location.hash.replace(/^.*?=/, "")];
    if (this.#linked) await this.widget.send("open", { link });
    if (this.#fragment) return;
    this.memory.state = null;
    this.parts.expect(false);
    this.widget.removeAttribute("data-shown");
    for (const [slot, html] of this.#blank) slot.innerHTML = html;
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const jump = closest(event, "[data-jump]")?.dataset.jump;
    if (jump) this.parts.jumpTo(jump);
    const button = closest(event, "[data-export]");
    if (button) exportFrom(this.widget, button, this.#files);
  }
}
