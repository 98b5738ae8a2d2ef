// Above a player's sheet that isn't at their table: one tap brings it there, or goes back.

import { report } from "../saved/connection.js";
import { closest, find, update } from "../site.js";
import { ofThisBuild } from "../updates.js";
import { changes, command, current, seatsHad, sitAt } from "./current.js";

/** @typedef {{words: string, label?: string, act?: () => unknown}} Offer */

const running = () => ofThisBuild(import("./main.js"));

/** @type {(record: string) => Offer | undefined} */
function toGoBack(record) {
  const [room, seat] = Object.entries(seatsHad()).findLast(([, it]) => it.record === record) ?? [];
  if (!room || !seat) return undefined;
  const act = () => sitAt(room, "") && running();
  return { words: seat.campaign, label: "Rejoin the table", act };
}

/** @type {(view: import("./view.js").View, sheet: DOMStringMap) => Offer | undefined} */
function toBring(view, { record = "", game }) {
  const listed = view.party.find((it) => it.seat === record);
  if (view.isGm || !view.isMember || !view.game || view.record === record) return undefined;
  const words = "This sheet isn't at the table, so nobody sees its rolls.";
  if (view.game !== game) return { words: `${words} The table plays another game.` };
  if (listed?.isTaken) return { words: `${words} Someone else has its seat.` };
  const claim = view.claim?.seat === record ? view.claim : undefined;
  if (claim && !claim.refusal)
    return { words: view.gmIsHere ? "Taking your seat…" : `${words} It waits to reach the GM.` };
  const act = () => command(listed ? "take-if-free" : "bring", record);
  return { words: claim?.refusal || words, label: "Bring it", act };
}

class Seating extends HTMLElement {
  static observedAttributes = ["data-record"];
  #serving = new AbortController();
  /** @type {typeof import("./main.js") | undefined} */
  #main;

  connectedCallback() {
    this.#serving = new AbortController();
    const { signal } = this.#serving;
    const follow = async () => {
      if (current() && !this.#main) {
        this.#main = await running();
        this.#main.views.addEventListener("view", () => this.#show(), { signal });
      }
      this.#show();
    };
    changes.addEventListener("change", () => follow().catch(() => {}), { signal });
    const click = async (/** @type {Event} */ it) => closest(it, "button") && this.#offer?.act?.();
    this.addEventListener("click", (event) => click(event).catch(report), { signal });
    follow().catch(() => {}); // With no connection, the sheet plays on alone.
  }

  disconnectedCallback() {
    this.#serving.abort();
    this.#main = undefined;
  }

  attributeChangedCallback() {
    this.#show();
  }

  get #offer() {
    const [view, { record }] = [this.#main?.table?.view, this.dataset];
    if (!record) return undefined;
    return current() ? view && toBring(view, this.dataset) : toGoBack(record);
  }

  #show() {
    const offer = this.#offer;
    this.toggleAttribute("hidden", !offer);
    update(find(this, "span", HTMLElement), { textContent: offer?.words ?? "" });
    update(find(this, "button", HTMLElement), {
      textContent: offer?.label ?? "",
      hidden: !offer?.act,
    });
  }
}

customElements.define("rb-seating", Seating);
