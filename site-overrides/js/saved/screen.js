// The GM's screen, with the party that is saved in this browser.

import { find, recall, remember, when } from "../site.js";
import { report } from "./connection.js";
import * as store from "./store.js";
import { StoredWidget } from "./stored.js";

export class Screen extends StoredWidget {
  get recordId() {
    return store.screenId(this.dataset.game ?? "");
  }

  connectedCallback() {
    super.connectedCallback();
    const menu = find(this, "[data-party]", HTMLSelectElement);
    menu.onchange = async () => {
      remember(`party:${this.dataset.game}`, menu.value);
      await this.refresh();
    };
  }

  opens() {
    const { record } = this;
    if (!record || store.isWhole(record)) return true;
    this.complain(
      "This screen was damaged, so it has started afresh. My characters has the old one.",
    );
    store.setAside(record.id).catch(report); // That is a change, which opens it again.
    return false;
  }

  /** A player's character may have changed too. */
  changed() {
    super.changed("");
  }

  async currentState() {
    const { game } = this.dataset;
    const ours = (await store.all()).filter(
      (it) => it.game === game && it.kind === "character" && !it.deleted && store.isWhole(it),
    );
    ours.sort((a, b) => b.updated.localeCompare(a.updated));
    const parties = [...new Set(ours.map((it) => it.party))];
    const chosen = parties.find((it) => it === recall(`party:${game}`)) ?? parties[0];
    const options = parties.map((it) => new Option(it || "In no party", it, false, it === chosen));
    find(this, "[data-party]", HTMLElement).replaceChildren(...options);
    find(this, "label:has([data-party])", HTMLElement).hidden = !options.length;
    const members = ours.filter((it) => it.party === chosen).slice(0, 12);
    members.sort((a, b) => a.name.localeCompare(b.name));
    const party = members.map(({ id, name, data, updated }) => ({
      id,
      name,
      data,
      when: when(updated),
    }));
    return { data: this.record?.data, party };
  }
}
