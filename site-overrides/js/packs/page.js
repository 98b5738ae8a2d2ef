// The packs page: loading a visitor's own packs, switching them on and off, and showing them.

import { ask } from "../engine.js";
import { announce, closest, create, fetchAsset, fill, find, randomText } from "../site.js";
import { acrossBuilds, ofThisBuild } from "../updates.js";
import { change, check, FAILURES } from "./changes.js";
import { all } from "./store.js";

/** @typedef {import("./store.js").Stored} Stored */

const MOST_SHOWN = 100;
/** @type {Record<string, string>} */
const STAGES = {
  starting: "Starting the engine…",
  reading: "Reading the pack…",
  checking: "Checking it against the rules…",
};

const KEPT_APART =
  "Nothing was changed. To have both, rename the new file, or give its pack an id of its own.";

/**
 * A pack takes the place of one with its id, which needs asking unless it is the same file again.
 * @param {Stored} pack
 */
async function mayStore({ id, label, name, game }) {
  const old = (await all()).find((it) => it.id === id);
  if (!old || (old.label === label && old.name === name && old.game === game)) return true;
  return confirm(
    `Replace ${old.name} (${old.label}) with ${name} (${label})? Both are called “${id}”.`,
  );
}

class Packs extends HTMLElement {
  #checking = new AbortController();
  #leaving = new AbortController();

  connectedCallback() {
    this.#leaving = new AbortController();
    const { signal } = this.#leaving;
    this.addEventListener("click", (event) => this.#click(event), { signal });
    for (const picker of /** @type {NodeListOf<HTMLInputElement>} */ (
      this.querySelectorAll("[data-picker]")
    )) {
      picker.onchange = () => this.#take(picker);
      this.#take(picker); // It may have been used before this script had loaded.
    }
    find(this, "[data-paste]", HTMLFormElement).onsubmit = (event) => this.#paste(event);
    document.addEventListener("rb-packs", () => this.#list(), { signal });
    this.#list();
  }

  disconnectedCallback() {
    this.#leaving.abort();
    this.#checking.abort();
  }

  /** @param {MouseEvent} event */
  async #click(event) {
    const button = closest(event, "button") ?? undefined;
    const { pick, shipped, cancel } = button?.dataset ?? {};
    if (pick) find(this, `[data-picker=${pick}]`, HTMLElement).click();
    if (cancel !== undefined) {
      this.#finish();
      announce(this, "Cancelled. Nothing was changed.");
    }
    if (!shipped) return;
    try {
      const texts = await acrossBuilds(button, async () =>
        (await ofThisBuild(fetchAsset(`packs/${shipped}.json`))).json(),
      );
      const files = Object.entries(texts).map(([name, text]) => new File([text], name));
      await this.#load(files, shipped);
    } catch {
      this.#complain(FAILURES.network);
    }
  }

  /** @param {SubmitEvent} event It stays in its field, to be mended if it was misread. */
  #paste(event) {
    event.preventDefault();
    const rows = find(this, "[name=rows]", HTMLTextAreaElement).value;
    const title = find(this, "[name=title]", HTMLInputElement).value.replace(
      /^[.~\s]+|[/\\]/g,
      " ",
    );
    if (!title.trim() || !rows.trim())
      return this.#complain("Give the table a name, and its rows.");
    const file = new File([rows], `${title.trim()}.txt`);
    this.#load([file], file.name);
  }

  /** @param {HTMLInputElement} picker */
  #take(picker) {
    const files = [...(picker.files ?? [])];
    picker.value = ""; // So that the same file can be chosen again once it is mended.
    const [first] = files;
    if (!first) return;
    const folder = first.webkitRelativePath.split("/")[0];
    const read = this.dataset.suffixes?.split(",") ?? [];
    const wanted = files.filter((it) => read.some((end) => it.name.toLowerCase().endsWith(end)));
    // A zip is a whole pack, so it counts only by itself.
    const loose = wanted.filter((it) => !/\.zip$/i.test(it.name) || files.length === 1);
    this.#load(loose, folder || (files.find((it) => /\.ya?ml$/i.test(it.name)) ?? first).name);
  }

  /**
   * @param {File[]} chosen
   * @param {string} label
   */
  async #load(chosen, label) {
    const read = async (/** @type {File} */ file) => [
      file.webkitRelativePath || file.name,
      file.size > Number(this.dataset.limit) ? null : await file.arrayBuffer(),
    ];
    // One more than the most is enough for the engine to refuse.
    const files = await Promise.all(chosen.slice(0, Number(this.dataset.most) + 1).map(read));
    this.#check({ label, files: Object.fromEntries(files), stamp: randomText(10), isNew: true });
  }

  /** @param {import("./store.js").Files} files */
  async #check(files) {
    this.#checking.abort();
    this.#checking = new AbortController();
    this.#complain("");
    this.#progress("starting", 0);
    try {
      const { signal } = this.#checking;
      const { pack, problems } = await check(files, this.#progress.bind(this), signal);
      if (problems.length) this.#finish(`${files.label} can't be used yet.`, problems);
      else if (!(await mayStore(pack))) this.#finish(KEPT_APART);
      else this.#finish(await this.#change((db) => db.put("packs", pack), `${pack.name} is on.`));
    } catch (error) {
      this.#finish(/** @type {Error} */ (error).message);
    }
  }

  /**
   * @param {string} stage
   * @param {number} [share]
   */
  #progress(stage, share) {
    const work = find(this, "[data-work]", HTMLElement);
    const [line, bar] = [find(work, "p", HTMLElement), find(work, "progress", HTMLProgressElement)];
    work.hidden = false;
    if (line.textContent !== STAGES[stage]) line.textContent = STAGES[stage] ?? "";
    if (share === undefined) bar.removeAttribute("value");
    else bar.value = share;
  }

  /** @param {string[]} [problems] */
  #finish(message = "", problems = []) {
    this.#checking.abort();
    const work = find(this, "[data-work]", HTMLElement);
    if (work.matches(":focus-within")) find(this, "[data-pick]", HTMLElement).focus();
    work.hidden = true;
    this.#complain(message, problems);
  }

  /** @param {string[]} [problems] */
  #complain(message = "", problems = []) {
    const box = find(this, "[data-problems]", HTMLElement);
    const more = problems.length - MOST_SHOWN;
    const lines = [...problems.slice(0, MOST_SHOWN), ...(more > 0 ? [`And ${more} more.`] : [])];
    box.hidden = !message;
    find(box, "p", HTMLElement).textContent = message;
    find(box, "ul", HTMLElement).replaceChildren(
      ...lines.map((textContent) => create("li", { textContent })),
    );
    if (message) box.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {Parameters<typeof change>[0]} work
   * @param {string} said
   * @returns {Promise<string | undefined>} What went wrong.
   */
  #change(work, said) {
    return change(work).then(
      () => announce(this, said),
      (error) => error.message,
    );
  }

  async #list() {
    const packs = await all().catch(() => []);
    const focused = this.querySelector("[data-list] :focus")?.closest("section")?.id;
    for (const offer of this.querySelectorAll("[data-offer]"))
      offer.toggleAttribute(
        "hidden",
        packs.some((it) => it.id === offer.getAttribute("data-offer")),
      );
    find(this, "[data-list]", HTMLElement).replaceChildren(...packs.map((it) => this.#section(it)));
    if (focused) (document.getElementById(focused) ?? this).querySelector("input")?.focus();
  }

  /** @param {Stored} pack */
  #section(pack) {
    const section = fill(this, "pack", { h2: pack.name });
    section.id = `pack-${pack.id}`;
    if (pack.game) section.dataset.look = pack.game;
    const on = find(section, "[data-on]", HTMLInputElement);
    Object.assign(on, { checked: pack.on, ariaLabel: `On: ${pack.name}` });
    on.onchange = async () => {
      on.checked = pack.on; // Until the change is stored.
      if (!pack.on) return this.#check(pack);
      const off = { ...pack, on: false };
      this.#complain(await this.#change((db) => db.put("packs", off), `${pack.name} is off.`));
    };
    find(section, "[data-remove]", HTMLElement).onclick = async () => {
      if (!confirm(`Remove ${pack.name} from this browser? Its characters will still open.`))
        return;
      const gone = `${pack.name} is removed.`;
      this.#complain(await this.#change((db) => db.delete("packs", pack.id), gone));
    };
    if (pack.on) this.#show(pack, find(section, "[data-contents]", HTMLElement));
    return section;
  }

  /**
   * @param {Stored} pack
   * @param {HTMLElement} place
   */
  async #show(pack, place) {
    const game = pack.game || this.dataset.games?.split(" ")[0];
    Object.assign(place, { ariaBusy: "true", textContent: "Loading its cards…" });
    const reply = await ask({ game, widget: "pack", fields: { pack: [pack.id] } });
    Object.assign(place, { ariaBusy: null, textContent: reply.error ?? "" });
    if (reply.unfit) this.#complain("These packs don't fit together now.", reply.unfit);
    if (!reply.slots?.pack) return;
    place.innerHTML = reply.slots.pack;
    const wanted = document.getElementById(location.hash.slice(1));
    if (place.parentElement?.contains(wanted)) wanted?.scrollIntoView();
  }
}

customElements.define("rb-packs", Packs);
