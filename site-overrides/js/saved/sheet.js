// A saved character's sheet, whose id is in the address.

import { holdAddress } from "../address.js";
import { ask } from "../engine.js";
import { closest, create, download, find, ROOT, remember } from "../site.js";
import * as journal from "./journal.js";
import { Share } from "./share.js";
import * as store from "./store.js";
import { StoredWidget } from "./stored.js";

export class Sheet extends StoredWidget {
  #id = "";

  get recordId() {
    return this.#id;
  }

  connectedCallback() {
    this.#id = idInAddress();
    super.connectedCallback();
    holdAddress(this, this.leaving.signal, () => {
      if (this.#id !== idInAddress()) this.unused.clear(); // They were meant for someone else.
      this.#id = idInAddress();
      this.refresh();
    });
  }

  opens() {
    const { record } = this;
    if (!record || record.deleted) {
      const note =
        "This character isn't saved in this browser. Look in My characters, or import it.";
      find(this, "[data-slot=sheet]", HTMLElement).replaceChildren(
        create("p", { textContent: note }),
      );
      return false;
    }
    Object.assign(this.dataset, { game: record.game, look: record.game });
    find(this, "[data-rules]", HTMLAnchorElement).href =
      `${ROOT.href}${encodeURIComponent(record.game)}/`;
    // So that the header and the search follow this character's game.
    find(document, "[data-page]", HTMLElement).dataset.page = record.game;
    document.title = `${record.name} - Rollbook`;
    remember(`active:${record.game}`, record.id);
    return true;
  }

  /** @param {MouseEvent} event */
  async clicked(event) {
    super.clicked(event);
    const button = closest(event, "[data-markdown]");
    if (button) return this.busy(button, () => this.#download());
    const share = closest(event, "[data-share]");
    if (share) find(this, "rb-share", Share).open(share, (it) => it.id === this.recordId);
  }

  async #download() {
    await journal.run(); // Notes that were just typed belong in it.
    const { game, data } = (await store.get(this.recordId)) ?? {};
    const { error, files } = await ask({
      game,
      widget: "live",
      action: "markdown",
      state: { data },
    });
    if (error) return this.complain(error);
    download(`${files.name}.md`, files.markdown ?? "", "text/markdown");
  }
}

function idInAddress() {
  return new URLSearchParams(`id=${location.hash.slice(1)}`).get("id") ?? "";
}
