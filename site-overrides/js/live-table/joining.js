// The page that an invitation opens: `table/#INVITATION`. With none, it lists the tables known here.

import { holdAddress } from "../history.js";
import { patch } from "../patching.js";
import { report } from "../saved/connection.js";
import * as store from "../saved/store.js";
import { newestFirst } from "../saved/twins.js";
import { closest, fill, find, gameAddress, follow as go, sheetAddress } from "../site.js";
import { command, current, sitAt } from "./current.js";
import { LARGEST_PACK } from "./limits.js";
import { follow, INSECURE, table, views } from "./main.js";
import { invitationTo, readInvitation } from "./sealing.js";
import { newState } from "./state.js";
import * as storage from "./storage.js";
import { obstacleIn } from "./view.js";

/** @typedef {import("./view.js").View} View */
/** @typedef {{name: string, about: string, label: string, does: string, value: string, isMain?: boolean}} Choice */

const DAMAGED = "This link is cut short or damaged. Ask your GM to send it again.";
const NEWER = "This link is from a newer Rollbook. Reload the page.";
const NO_TABLES =
  "To join a table, open the link that your GM sends. A GM opens one from their screen.";

export class Joining extends HTMLElement {
  #serving = new AbortController();
  #room = "";
  /** The seat that was tapped for. Its sheet opens once it is ours. */
  #wanted = "";
  /** @type {store.Stored[]} */
  #saved = [];

  connectedCallback() {
    this.#serving = new AbortController();
    const { signal } = this.#serving;
    const arrive = () => this.#arrive().catch((error) => this.#complain(report(error)));
    holdAddress(this, signal, arrive);
    views.addEventListener("view", () => this.#show(), { signal });
    this.addEventListener("click", (event) => this.#click(event).catch(report), { signal });
    arrive();
  }

  disconnectedCallback() {
    this.#serving.abort();
  }

  /** @param {string} selector */
  #part(selector) {
    return find(this, selector, HTMLElement);
  }

  /** @param {string} message */
  #complain(message) {
    this.#part("[data-error]").textContent = message;
  }

  async #arrive(afresh = false) {
    const given = location.hash.slice(1);
    const invitation = readInvitation(given);
    this.#room = "";
    this.#complain(!given || invitation ? "" : /^([2-9]|\d\d)\./.test(given) ? NEWER : DAMAGED);
    if (!navigator.locks) return this.#complain(INSECURE);
    if (!invitation) return this.#listTables();
    const fresh = await newState(invitation);
    const { room, campaign } = await storage.update(fresh.room, (held) =>
      afresh ? fresh : (held ?? fresh),
    );
    this.#saved = (await store.all()).filter(
      (it) => it.kind === "character" && !it.deleted && store.isWhole(it),
    );
    this.#room = room;
    sitAt(room, campaign);
    await follow();
    if (afresh) table?.session.restart();
    this.#show();
  }

  async #listTables() {
    const known = (await storage.all()).filter((it) => it.shown.party);
    this.#part("[data-state]").textContent = known.length ? "Go back to a table." : NO_TABLES;
    this.#offer(
      known.map((it) => {
        const [name, about] = [
          String(it.shown.party.campaign),
          it.campaign ? "You are its GM." : "",
        ];
        return { name, about, label: "Rejoin", does: "rejoin", value: invitationTo(it) };
      }),
    );
  }

  #show() {
    if (!this.#room) return;
    const view = table?.view;
    if (view?.room !== this.#room) {
      const hasLeft = current()?.room !== this.#room;
      this.#part("[data-state]").textContent = hasLeft
        ? "You have left this table."
        : "Connecting…";
      const back = {
        name: "",
        about: "",
        label: "Rejoin",
        does: "rejoin",
        value: location.hash.slice(1),
      };
      return this.#offer(hasLeft ? [back] : []);
    }
    const { claim, game, campaign, record } = view;
    if (this.#wanted && !claim && [view.seat, record].includes(this.#wanted)) {
      this.#wanted = "";
      return go(sheetAddress(record));
    }
    Object.assign(this.#part("[data-campaign]"), { textContent: campaign, hidden: !campaign });
    this.#part("[data-state]").textContent = obstacleIn(view) || this.#progress(view);
    this.#complain(claim?.refusal ?? "");
    this.#part("[data-do=again]").hidden = !view.isRemoved;
    this.#part("[data-make]").hidden = !game || view.isGm || view.isRemoved;
    this.#part("[data-make] a").setAttribute("href", gameAddress(game, "generator/"));
    this.#offer(view.isRemoved ? [] : [...this.#packs(view), ...this.#choices(view)]);
  }

  /** @param {View} view */
  #progress({ claim, party, gmIsHere, campaign, isGm, code, seat }) {
    if (isGm)
      return "This is your own table. A character that nobody has taken can be played here.";
    if (!campaign) return "You are in. Waiting for the GM's device to send the party…";
    if (!claim || claim.refusal) return seat ? "Welcome back." : "Who will you play?";
    if (!gmIsHere) return "Waiting for the GM's device, which gives out the seats.";
    const isTaken = party.some((it) => it.seat === claim.seat && it.isTaken && it.seat !== seat);
    return isTaken
      ? `Waiting for the GM's yes. Tell them that you are ${code}.`
      : "Taking your seat…";
  }

  /** @type {(view: View) => Choice[]} The game itself may be one of them. */
  #packs({ wanted }) {
    const each = table?.panel.lacking.filter((it) => it.size <= LARGEST_PACK) ?? [];
    return each.map(({ id: value, name }) => {
      const about = wanted.includes(value) ? "It is on its way." : "The GM plays with this pack.";
      return { name, about, label: "Get", does: "want", value, isMain: true };
    });
  }

  /** @type {(view: View) => Choice[]} */
  #choices({ party, seat: own, record, game, isGm }) {
    // One that they brought and left is offered as their own: to take it would make a twin.
    const others = party.filter(
      (it) => it.isTaken || !this.#saved.some(({ id }) => id === it.brought && id !== it.seat),
    );
    const listed = others.map(({ seat, name, concept: about, isTaken }) => {
      if (seat === own || (isGm && !isTaken))
        return {
          name,
          about,
          label: "Play",
          does: "open",
          value: isGm ? seat : record,
          isMain: true,
        };
      if (!isTaken)
        return { name, about, label: "Play", does: "take-if-free", value: seat, isMain: !own };
      return {
        name,
        about: "Taken. If that is you, on another device:",
        label: "Ask for",
        does: "take",
        value: seat,
      };
    });
    const rank = (/** @type {Choice} */ it) =>
      it.does === "open" ? 0 : it.label === "Play" ? 1 : 3;
    const mine = this.#saved
      .filter(
        (it) => it.game === game && it.id !== record && !party.some(({ seat }) => seat === it.id),
      )
      .sort(newestFirst)
      .slice(0, 30)
      .map(({ id, name, concept }) => ({
        name,
        about: `Your own. ${concept}`,
        label: "Bring",
        does: "bring",
        value: id,
      }));
    const first = listed.filter((it) => rank(it) < 2).sort((a, b) => rank(a) - rank(b));
    return isGm ? first : [...first, ...mine, ...listed.filter((it) => rank(it) > 2)];
  }

  /** @param {Choice[]} choices */
  #offer(choices) {
    const rows = choices.map(({ name, about, label, does, value, isMain }) => {
      const row = fill(this, "choice", { b: name, small: about, button: label });
      const button = find(row, "button", HTMLButtonElement);
      Object.assign(button, { value, ariaLabel: `${label} ${name}`.trim() }).dataset.do = does;
      button.classList.toggle("rb-button--main", Boolean(isMain));
      return row;
    });
    patch(this.#part("[data-choices]"), rows);
  }

  /** @param {Event} event */
  async #click(event) {
    const button = closest(event, "[data-do]");
    const [does = "", value] = [button?.dataset.do, button?.getAttribute("value") ?? ""];
    if (does === "open") go(sheetAddress(value));
    if (does === "rejoin") history.replaceState(history.state, "", `#${value}`);
    if (does === "again" || does === "rejoin") await this.#arrive(does === "again");
    if (does === "want") await command(does, value);
    if (!["take", "take-if-free", "bring"].includes(does)) return;
    this.#wanted = value;
    await command(does, value);
  }
}

customElements.define("rb-joining", Joining);
