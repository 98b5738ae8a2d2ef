// A page of a game that is only in this browser. The engine draws what a build would have.

import { ask } from "../engine.js";
import { create, find, keyFor, ownGames, recall, remember } from "../site.js";

/** A generator drops the query, so the tab remembers its game. A new tab takes the last one. */
function chosen() {
  const key = keyFor("own-game");
  const asked = new URLSearchParams(location.search).get("game");
  const ids = ownGames().map((it) => it.game);
  const wanted = asked ? [asked] : [sessionStorage.getItem(key), recall("own-game"), ids[0]];
  const game = wanted.find((it) => it && ids.includes(it)) ?? "";
  sessionStorage.setItem(key, game);
  remember("own-game", game);
  return game;
}

class OwnGame extends HTMLElement {
  #leaving = new AbortController();

  connectedCallback() {
    this.#leaving = new AbortController();
    document.addEventListener("rb-packs", () => this.#draw(), { signal: this.#leaving.signal });
    this.#draw();
  }

  disconnectedCallback() {
    this.#leaving.abort();
  }

  async #draw() {
    const [game, place] = [chosen(), find(this, "[data-place]", HTMLElement)];
    find(this, "[data-none]", HTMLElement).hidden = Boolean(game);
    if (!game) return place.replaceChildren();
    const { shows: action, relays = "" } = this.dataset;
    const fields = { relays: relays.split(" ").filter(Boolean) };
    place.ariaBusy = "true";
    const { slots, error = "" } = await ask({ game, widget: "page", action, fields });
    if (!this.isConnected) return;
    // Not sooner: instant navigation may still have had the header to replace.
    find(document, "[data-page]", HTMLElement).dataset.page = game;
    place.ariaBusy = null;
    if (!slots)
      return place.replaceChildren(create("p", { className: "rb-error", textContent: error }));
    place.innerHTML = slots.page ?? "";
    document.dispatchEvent(new Event("rb-drawn"));
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  }
}

customElements.define("rb-own-game", OwnGame);
