// The page of a campaign, whose id is in the address: `#campaign=ID`, with any open `&note=ID`.
//
//   [data-follow]         is brought into view when it appears, or when its value changes
//   [data-go]             holds a link to follow at once
//   [data-wants-journal]  a button whose action takes the last evening's lines

import { ask } from "../engine.js";
import { holdAddress } from "../history.js";
import { report } from "../saved/connection.js";
import { exportCampaign } from "../saved/files.js";
import * as journal from "../saved/journal.js";
import { membersOf } from "../saved/party.js";
import * as store from "../saved/store.js";
import { chooseTab, restoreTab } from "../saved/tabs.js";
import { campaignAddress, closest, download, find, remember } from "../site.js";
import { ofThisBuild } from "../updates.js";
import { JournalList } from "./journal-list.js";
import * as lines from "./lines.js";
import { CampaignParty } from "./party.js";
import { latestOf } from "./saved.js";

const VIEWER = ["note", "editing", "aiming", "find"];
const MISSING =
  "That campaign isn't in this browser, so here is your latest. Look in My campaigns.";

const DELETED = "This campaign has been deleted. My campaigns can bring it back.";

const inAddress = (/** @type {string} */ key) =>
  new URLSearchParams(location.hash.slice(1)).get(key) ?? "";

export class Screen {
  id = "";
  /** @type {string | undefined} The note that the address asks for, until it is drawn. */
  #asked;
  /** @type {Set<string> | undefined} What has been brought into view. Nothing is, at first. */
  #followed;
  #wasDeleted = false;
  #path = location.pathname;

  /** @param {import("../widget.js").Widget} widget */
  constructor(widget) {
    this.widget = widget;
    this.game = widget.dataset.game ?? "";
    this.party = new CampaignParty(widget, () => this.id);
    this.journal = new JournalList(widget);
  }

  /** @param {import("../widget.js").Widget} widget */
  static async of(widget) {
    const screen = new Screen(widget);
    await screen.#locate();
    return screen;
  }

  /** @type {(signal: AbortSignal, redraw: () => void) => void} */
  connect(signal, redraw) {
    const { widget } = this;
    const follow = () => this.#locate().then(redraw);
    // Before `holdAddress`, which would keep the address as it is.
    const jump = (/** @type {Event} */ event) => {
      const link = closest(event, "a[href*='#campaign=']");
      if (!(link instanceof HTMLAnchorElement) || link.pathname !== this.#path) return;
      if (link.closest("dialog")) return; // It closes, and then follows the link.
      event.preventDefault();
      event.stopPropagation();
      history.pushState(null, "", link.href);
      follow();
    };
    document.addEventListener("click", jump, { signal, capture: true });
    holdAddress(widget, signal, follow);
    widget.addEventListener("click", (event) => this.#click(event), { signal });
    widget.addEventListener("input", (event) => closest(event, "[data-find]") && redraw(), {
      signal,
    });
    this.journal.connect(signal);
    restoreTab(widget, this.id);
  }

  /** The party that it shows becomes its own with its next change. */
  get brings() {
    const { chosen, isSettled } = this.party;
    return chosen && !isSettled ? { party: chosen } : undefined;
  }

  /** As it is now, and not as it was when a waiting tap was made. */
  get viewer() {
    const fields = this.widget.fields();
    const viewer = Object.fromEntries(VIEWER.map((it) => [it, fields[it] ?? []]));
    return this.#asked === undefined ? viewer : { ...viewer, note: [this.#asked], editing: [] };
  }

  /** @param {{id: string}[]} party */
  hear(party) {
    return lines.hear(this.id, party);
  }

  async lastEvening() {
    await journal.run();
    const record = await store.get(this.id);
    return { journal: [lines.forTheEngine(record ? await lines.lastEvening(record) : [])] };
  }

  /** @param {store.Stored} [record] */
  show(record) {
    const isDeleted = Boolean(record?.deleted);
    if (isDeleted || this.#wasDeleted) this.widget.complain(isDeleted ? DELETED : "");
    this.#wasDeleted = isDeleted;
    return this.journal.show(record);
  }

  painted() {
    const [{ widget }, asked] = [this, this.#asked];
    this.#asked = undefined;
    document.title = `${find(widget, "[data-name]", HTMLElement).textContent} - Rollbook`;
    const isOurs = location.pathname === this.#path && (!location.hash || inAddress("campaign"));
    const open = this.viewer.note?.[0];
    const address = campaignAddress(this.game, this.id, open);
    if (isOurs && address !== location.href) {
      if (open && asked === undefined) history.pushState(null, "", address);
      else history.replaceState(history.state, "", address);
    }
    widget.querySelector(/** @type {"a"} */ ("[data-go] a"))?.click();

    const parts = [...widget.querySelectorAll(/** @type {"div"} */ ("[data-follow]"))];
    const keyOf = (/** @type {HTMLElement} */ it) => `${it.id} ${it.dataset.follow}`;
    const [before, note] = [
      this.#followed,
      widget.querySelector(/** @type {"div"} */ ("#rb-note")),
    ];
    this.#followed = new Set(parts.map(keyOf));
    const fresh = asked ? note : parts.findLast((it) => before && !before.has(keyOf(it)));
    if (fresh) this.#bringIntoView(fresh);
  }

  /** @param {HTMLElement} part */
  #bringIntoView(part) {
    if (!part.getClientRects().length)
      chooseTab(this.widget, this.id, part.closest("[data-tab]")?.getAttribute("data-tab") ?? "");
    const isTall = part.offsetHeight > innerHeight - 200;
    part.scrollIntoView({ block: isTall ? "start" : "nearest" });
    // A keyboard goes on from there, except in a run of "Next turn".
    const next = part.querySelector("[data-type], [data-focus], .rb-targets > button");
    if (next instanceof HTMLElement && !part.matches("li")) next.focus({ preventScroll: true });
  }

  async #locate() {
    const [wanted, was] = [inAddress("campaign"), this.id];
    try {
      const record = wanted ? await store.get(wanted) : undefined;
      const isHere =
        record?.kind === store.CAMPAIGN && record.game === this.game && !record.deleted;
      this.id = isHere ? wanted : await latestOf(this.game);
      if (wanted && wanted !== this.id) this.widget.complain(MISSING);
    } catch (error) {
      this.id = this.widget.dataset.id ?? "";
      report(error);
    }
    remember(`campaign:${this.game}`, this.id);
    this.#asked = inAddress("note");
    if (was === this.id) return;
    this.widget.unused.clear(); // They were meant for another.
    this.#followed = undefined;
  }

  /** @param {Event} event */
  #click(event) {
    const tab = closest(event, "[data-to-tab]")?.dataset.toTab;
    if (tab) chooseTab(this.widget, this.id, tab);
    const opener = closest(event, "[data-open-table]:not(.rb-waiting)");
    if (opener) this.widget.busy(opener, () => this.#openTable());
    const button = closest(event, ":is([data-markdown], [data-export-campaign]):not(.rb-waiting)");
    if (button) this.widget.busy(button, () => this.#export(button.dataset.markdown).catch(report));
  }

  async #openTable() {
    const { id, game, widget } = this;
    const { open } = await ofThisBuild(import("../live-table/opening.js"));
    await this.party.refresh();
    const name = widget.querySelector("[data-name]")?.textContent ?? "My campaign";
    widget.complain(await open({ id, game, name, party: this.party.chosen }));
  }

  /** @param {string} [readers] Whom the Markdown is for. With none, it is the campaign's own file. */
  async #export(readers) {
    await journal.run(); // What was just typed belongs in it.
    const { game, widget } = this;
    const record = await store.get(this.id);
    if (!record) return widget.complain("There is nothing in this campaign yet.");
    if (!readers) return exportCampaign(record);
    const fields = {
      for: [readers],
      journal: [lines.forTheEngine(lines.journalIn(await store.log(this.id)))],
    };
    const state = { data: record.data, party: await membersOf(game, this.party.chosen) };
    const { error, files } = await ask({
      game,
      widget: record.kind,
      action: "markdown",
      fields,
      state,
    });
    widget.complain(error ?? "");
    if (error) return;
    if (!files.zip) return download(`${files.name}.md`, files.markdown ?? "", "text/markdown");
    const bytes = Uint8Array.from(atob(files.zip), (it) => it.charCodeAt(0));
    download(`${files.name}.zip`, bytes, "application/zip");
  }
}
