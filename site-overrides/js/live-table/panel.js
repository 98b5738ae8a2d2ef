// The table on every page: a strip with its latest line, and a dialog with the rest.

import { showCopied } from "../clipboard.js";
import { ask } from "../engine.js";
import { patch } from "../patching.js";
import { report } from "../saved/connection.js";
import {
  ASSETS,
  announce,
  campaignAddress,
  closest,
  create,
  find,
  ROOT,
  sheetAddress,
} from "../site.js";
import { BUILD, newerBuild, ofThisBuild } from "../updates.js";
import { amend, command, current, leave, say } from "./current.js";
import { isWebhook } from "./discord.js";
import { FeedList } from "./feed-list.js";
import * as packs from "./packs.js";
import * as people from "./people.js";
import { obstacleIn } from "./view.js";

/** @typedef {import("./view.js").View} View */

const NOT_A_WEBHOOK =
  "That isn't a Discord webhook. In a channel's settings, under Integrations, copy a webhook's URL.";
const REMOVAL = "To come back, they would need your yes.";

export const tableAddress = (/** @type {string} */ invitation) =>
  `${ROOT.href}table/#${invitation}`;

/** @param {View} view */
function turnIn({ seat, shown }) {
  const acting = [shown.fight?.order].flat().find((it) => it?.is_acting);
  return acting && { name: acting.name, isOurs: Boolean(seat) && acting.seat === seat };
}

/** @param {View} view In a few words. */
function summaryOf(view) {
  const { connection, isRemoved, isUp, members, gmIsHere, isGm } = view;
  if (isRemoved) return "No longer at the table";
  if (connection !== "live")
    return connection === "away"
      ? "The relay can't be reached. Play on"
      : isUp
        ? "Waiting for the GM"
        : "Connecting…";
  const turn = turnIn(view);
  const parts = [
    current()?.isSecret ? "Rolling in secret" : "Live",
    !isGm && !gmIsHere && "GM away", // Early, as a phone cuts the line short.
    !isGm && !view.seat && "No character",
    turn && (turn.isOurs ? "Your turn" : `${turn.name} acts`),
    `${members.filter((it) => it.isHere).length + Number(gmIsHere)} here`,
  ];
  return parts.filter(Boolean).join(" · ");
}

export class Panel {
  /** @type {View | undefined} */
  #view;
  /** @type {Map<string, string>} What each part was last drawn from. */
  #drawn = new Map();
  /** @type {packs.Offer[]} */
  lacking = [];
  #isOutdated = false;
  onpacks = () => {};

  /** @param {string} html The build's own. */
  constructor(html) {
    this.root = create("div", { className: "rb-unprinted", innerHTML: html, hidden: true });
    const href = new URL("styles/live-table.css", ASSETS).href;
    const styles = create("link", { rel: "stylesheet", href });
    this.ready = new Promise((done) => {
      styles.onload = styles.onerror = done;
    }).then(() => this.root.removeAttribute("hidden"));
    document.body.append(styles, this.root);
    this.styles = styles;
    this.dialog = find(this.root, "dialog", HTMLDialogElement);
    this.feed = new FeedList(this.#part("[data-feed]"));
    new MutationObserver(() => this.#moved()).observe(this.dialog, { attributeFilter: ["open"] });
    this.root.addEventListener("click", (event) => this.#click(event).catch(report));
    this.root.addEventListener("change", (event) => this.#switched(event).catch(report));
    this.root.addEventListener("submit", (event) => this.#submit(event).catch(report));
    // Those under the feed would open below the edge of a phone.
    const unfolded = (/** @type {Event} */ event) =>
      closest(event, "[data-away] ~ details[open]")?.scrollIntoView({ block: "nearest" });
    this.root.addEventListener("toggle", unfolded, { capture: true });
  }

  remove() {
    this.dialog.close();
    // Once Back's step for the dialog has been dropped.
    setTimeout(() => {
      for (const it of [this.root, this.styles]) it.remove();
    });
  }

  async invite() {
    await this.ready;
    this.#part("[data-invite]").setAttribute("open", "");
    if (!this.dialog.open) this.dialog.showModal();
  }

  /** @param {string} selector */
  #part(selector) {
    return find(this.root, selector, HTMLElement);
  }

  /** @param {string} selector */
  #field(selector) {
    return find(this.root, selector, HTMLInputElement);
  }

  /** @type {(part: string, from: unknown) => boolean} */
  #isStale(part, from) {
    const [was, now] = [this.#drawn.get(part), JSON.stringify(from)];
    this.#drawn.set(part, now);
    return was !== now;
  }

  /** There is one feed, and it goes with the reader. */
  #moved() {
    this.#part(this.dialog.open ? "[data-away]" : "[data-home]").append(this.feed.list);
    if (!this.dialog.open) this.#part("[data-invite]").removeAttribute("open");
    this.show();
  }

  show(view = this.#view) {
    if (!view) return;
    const isFirst = !this.#view;
    this.#view = view;
    const news = this.feed
      .show(view.feed, view.isGm)
      .filter((it) => !it.isOwn)
      .at(-1);
    if (news && !isFirst)
      announce(this.dialog.open ? this.dialog : document.body, `${news.speaker} ${news.text}`);
    const [state, isOutdated] = [this.#part("[data-table]"), view.isOutdated || this.#isOutdated];
    const summary = isOutdated ? "Reload, for a newer Rollbook" : summaryOf(view);
    if (this.#isStale("summary", [summary, view.connection])) {
      Object.assign(state, { textContent: summary }).dataset.table = view.connection;
      const isLive = view.connection === "live" && !isOutdated;
      state.toggleAttribute("data-yours", isLive && Boolean(turnIn(view)?.isOurs));
    }
    people.markTheScreen(view);
    const waiting = people.requests(view, this.lacking);
    const count = waiting.length + Number(isOutdated);
    const hasMore = count > Number(this.#drawn.get("count") ?? 0);
    if (this.#isStale("count", count))
      Object.assign(this.#part("[data-asks]"), { textContent: ` ${count}`, hidden: !count });
    if (this.#isStale("invitation", view.invitation) && view.isGm)
      this.#showInvitation(view).catch(() => {});
    if (this.#isStale("builds", view.builds) && view.builds.some((it) => it !== BUILD))
      this.#checkBuild();
    if (this.#isStale("packs", [view.shown.packs, packs.stamp()]) && !view.isGm)
      this.#checkPacks(view).catch(report);
    if (!this.dialog.open) return;
    this.#showDialog(view, waiting, isOutdated);
    if (hasMore) this.#part("[data-requests]").scrollIntoView({ block: "center" });
  }

  /** @type {(view: View, waiting: HTMLElement[], isOutdated: boolean) => void} */
  #showDialog(view, waiting, isOutdated) {
    const { isGm, game, record, discord } = view;
    this.dialog.dataset.role = isGm ? "gm" : view.isRemoved ? "removed" : "player";
    this.#part("[data-campaign]").textContent = view.campaign || "Live table";
    const obstacle = obstacleIn(view);
    Object.assign(this.#part("[data-state]"), { textContent: obstacle, hidden: !obstacle });
    this.#part("[data-outdated]").hidden = !isOutdated;
    patch(this.#part("[data-requests]"), waiting);
    patch(this.#part("[data-people]"), view.isMember ? people.present(view) : []);
    patch(this.#part("[data-members]"), isGm ? people.seats(view) : []);
    if (this.#isStale("door", view.isOpen)) this.#field("[data-door]").checked = view.isOpen;
    this.#field("[data-secret]").checked = Boolean(current()?.isSecret);
    if (this.#isStale("discord", discord)) {
      this.#field("[name=webhook]").value = discord.url;
      this.#part("[data-discord-state]").textContent =
        discord.trouble ||
        (discord.url
          ? "The feed's public lines go to that channel. To stop, empty the field and save."
          : "The feed's public lines can go to a channel too. Its webhook stays on this device.");
    }
    Object.assign(this.#part("[data-own]"), {
      href: isGm ? campaignAddress(game, record) : sheetAddress(record),
      textContent: isGm ? "My screen" : "My sheet",
      hidden: !record,
    });
    Object.assign(this.#part("[data-choose]"), {
      href: tableAddress(view.invitation),
      textContent: view.isRemoved ? "Ask to join again" : "Choose a character",
    });
    if (game && this.#isStale("shown", view.shown)) this.#showRevealed(view);
  }

  /** @param {View} view */
  async #showRevealed({ game, shown }) {
    const state = { live_table: {}, shown };
    const { slots } = await ask({ game, widget: "shown", fields: { root: [ROOT.href] }, state });
    if (slots) patch(this.#part("[data-shown]"), slots.shown ?? "");
    else this.#drawn.delete("shown");
  }

  /** @param {View} view */
  async #showInvitation({ invitation }) {
    const link = tableAddress(invitation);
    this.#field("[data-invitation]").value = link;
    const { renderSVG } = await ofThisBuild(import("../../vendor/uqr.js"));
    this.#part("[data-code]").innerHTML = renderSVG(link, { ecc: "M", border: 4 });
  }

  /** Builds have no order, so the site is asked which is its own. */
  async #checkBuild() {
    this.#isOutdated = Boolean(await newerBuild());
    this.show();
  }

  /** @param {View} view */
  async #checkPacks({ game, shown }) {
    const own = (await packs.offered(game)).map((it) => it.hash);
    this.lacking = [shown.packs ?? []]
      .flat()
      .slice(0, 20)
      .filter((it) => it && !own.includes(it.hash));
    this.show();
    this.onpacks();
  }

  /** @param {Event} event */
  async #click(event) {
    const button = closest(event, "button");
    const { do: what, command: name } = button?.dataset ?? {};
    if (closest(event, ".rb-strip") && !this.dialog.open && !button) this.dialog.showModal();
    if (button?.closest("[data-members]") && !confirm(`${button.ariaLabel}? ${REMOVAL}`)) return;
    if (name) await command(name, button?.getAttribute("value") ?? "");
    if (what === "reload") location.reload();
    if (what === "leave") leave();
    if (what !== "copy" || !button) return;
    const field = this.#field("[data-invitation]");
    field.select(); // For copying by hand, if the browser won't.
    await navigator.clipboard.writeText(field.value).then(
      () => showCopied(button),
      () => {},
    );
  }

  /** @param {Event} event */
  async #switched(event) {
    const box = closest(event, "[type=checkbox]");
    if (!(box instanceof HTMLInputElement)) return;
    if (box.matches("[data-door]")) return command("door", box.checked ? "open" : "");
    amend(this.#view?.room ?? "", { isSecret: box.checked });
    this.show();
  }

  /** @param {Event} event */
  async #submit(event) {
    event.preventDefault();
    const form = closest(event, "form");
    const field = form?.querySelector("input");
    if (!form || !field) return;
    const text = field.value.trim();
    if (form.matches("[data-discord]")) {
      const isGood = !text || isWebhook(text, location.hostname);
      if (isGood) return command("webhook", text);
      this.#part("[data-discord-state]").textContent = NOT_A_WEBHOOK;
    } else if (text) {
      field.value = "";
      const mark = new RegExp(form.dataset.secretMark ?? "", "i");
      await say(text.replace(mark, "") || text, "note", { isSecret: mark.test(text) });
    }
  }
}
