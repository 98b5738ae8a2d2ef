// What the builder does without the engine: its drawers, its filter, and where a new step begins.
//
//   [data-drawer]   a <details> that is a column on a laptop     [data-step]     the step on show
//   [data-filter]   hides each [data-option] that lacks a word   [data-only-held]  or [data-held]

import { closest } from "./site.js";
import { hasEveryWord } from "./sorter.js";

const LAPTOP = matchMedia("screen and (min-width: 76em)"); // As in builder.css.

class Builder extends HTMLElement {
  #step = "";
  #redraws = new MutationObserver(() => this.#redrawn());
  /** Whether the player has done anything here. A page that is only opening keeps its place. */
  #used = false;
  #rolled = false;

  #fitDrawers = () => {
    for (const it of this.querySelectorAll("[data-drawer]"))
      it.toggleAttribute("open", LAPTOP.matches);
  };

  connectedCallback() {
    this.#fitDrawers();
    LAPTOP.addEventListener("change", this.#fitDrawers);
    this.#redraws.observe(this, { subtree: true, childList: true, characterData: true });
    this.oninput = (/** @type {Event} */ event) => {
      this.#filter();
      // The page is shorter now, which may have moved the field.
      closest(event, ".rb-build__filter input")?.scrollIntoView({ block: "nearest" });
    };
    this.onkeydown = () => {
      this.#used = true;
    };
    this.onclick = (/** @type {Event} */ event) => {
      this.#used = true;
      this.#rolled = Boolean(closest(event, "[value=reroll]"));
      if (closest(event, "[data-slot=place]")) requestAnimationFrame(() => this.#centreTheList());
      // The open list of changes would cover whatever comes next.
      if (!closest(event, "#rb-changes summary"))
        this.querySelector("#rb-changes")?.removeAttribute("open");
      if (!closest(event, '[value^="jump:"], [value=start]')) return;
      this.#fitDrawers();
      if (closest(event, "[aria-current]")) this.#showFromTheTop();
    };
  }

  disconnectedCallback() {
    LAPTOP.removeEventListener("change", this.#fitDrawers);
    this.#redraws.disconnect();
  }

  #redrawn() {
    const step = this.querySelector("[data-step]")?.id ?? "";
    if (step !== this.#step) {
      this.#centreTheList();
      if (this.#used) this.#showFromTheTop();
    } else {
      this.#filter();
      const chosen = this.querySelector(".rb-build__chosen, [data-option]:has(:checked)");
      if (this.#rolled) chosen?.scrollIntoView({ block: "nearest" });
    }
    [this.#step, this.#rolled] = [step, false];
  }

  #centreTheList() {
    const line = this.querySelector("[aria-current=step]");
    const list = line?.closest("nav");
    if (list && line instanceof HTMLElement)
      list.scrollTop = line.offsetTop - list.clientHeight / 2;
  }

  #showFromTheTop() {
    scrollTo(0, 0);
    const top = this.querySelector("[data-step] > [data-focus]");
    // Undo keeps the focus, as it is often pressed several times.
    if (top instanceof HTMLElement && !document.activeElement?.matches("[value=undo]"))
      top.focus({ preventScroll: true });
  }

  #filter() {
    const field = this.querySelector("[data-filter]");
    if (!(field instanceof HTMLInputElement)) return;
    const onlyHeld = this.querySelector("[data-only-held]:checked");
    const shown = [...this.querySelectorAll("[data-option]")].filter((row) => {
      // One that was just put back stays while it has the focus.
      const wanted = !onlyHeld || row.matches("[data-held], :focus-within");
      const out = !wanted || !hasEveryWord(row.textContent ?? "", field.value);
      return !row.toggleAttribute("data-filtered", out);
    });
    this.querySelector("[data-no-match]")?.toggleAttribute("data-filtered", shown.length > 0);
  }
}

customElements.define("rb-builder", Builder);
