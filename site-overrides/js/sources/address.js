// A widget's state in the address, so that Back, reload and sharing all just work.

import { exportFrom } from "../exports.js";
import { partFor, parts, withPart } from "../fragment.js";
import { holdAddress } from "../history.js";
import { keepLocks, keptLocks } from "../locks.js";
import { MadeAhead } from "../made-ahead.js";
import { Parts } from "../parts.js";
import { closest } from "../site.js";
import { MemorySource } from "./memory.js";

export class AddressSource {
  /** @type {Pick<import("../engine.js").Reply, "files" | "address">} */
  #reply = { files: {}, address: "" };
  /** @type {Map<Element, string>} */
  #blank = new Map();
  #shown = ""; // Our part of the fragment, for what is on show.
  #path = location.pathname;
  #taps = 0;

  /** @param {import("../widget.js").Widget} widget */
  constructor(widget) {
    this.widget = widget;
    this.key = widget.dataset.address ?? "";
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
    widget.addEventListener("change", () => this.#keepLocks(), { signal });
    const follow = () => partFor(this.key) !== this.#shown && this.#follow();
    holdAddress(widget, signal, follow, () => Boolean(this.#shown || partFor(this.key)));
    signal.addEventListener("abort", () => this.parts.expect(false));
    widget.loadPatching().catch(() => {}); // A tap will say so.
    this.ahead.connect(signal);

    const query = new URLSearchParams(location.search);
    if (partFor(this.key)) this.#follow().then(() => this.#bringIntoView());
    else if (!widget.querySelector("[value=new]")) return;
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
    this.#reply = reply;
    this.parts.expect(!reply.slots.parts);
    this.widget.toggleAttribute("data-shown", true);
    if (action !== "open" && partFor(this.key) !== reply.address) {
      // A query is input only, and a dial is turned many times, so neither adds a step of history.
      const passing = location.search || (action === "change" && this.#shown);
      history[passing ? "replaceState" : "pushState"](
        null,
        "",
        this.#path + withPart(reply.address),
      );
    }
    this.#shown = partFor(this.key);
    this.#keepLocks();
  }

  /** With nothing on show yet, those from before a reload. */
  get #locks() {
    if (!this.widget.hasAttribute("data-shown")) return keptLocks(this.key, partFor(this.key));
    return this.widget.fields().lock ?? [];
  }

  #keepLocks() {
    if (this.#shown) keepLocks(this.key, this.#shown, this.#locks);
  }

  /** A link to a widget far down its page. */
  #bringIntoView() {
    const isFar = this.widget.getBoundingClientRect().top > innerHeight / 2;
    if (!scrollY && isFar && parts()[0] === partFor(this.key))
      this.widget.scrollIntoView({ block: "start" });
  }

  /** Show what the address holds. An empty or damaged one leaves nothing on show. */
  async #follow() {
    this.#shown = "";
    const part = partFor(this.key);
    if (part) await this.widget.send("open", { link: [part.slice(this.key.length + 1)] });
    if (this.#shown) return;
    if (!part) this.widget.complain("");
    this.widget.querySelector("form")?.reset();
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
    const { files, address } = this.#reply;
    if (button) exportFrom(this.widget, button, files, `${this.#path}#${address}`);
  }
}
