// Sets a widget in the rules to the numbers of the character last played, with a chip for each
// of their party and one for anyone else.

import { ask } from "../engine.js";
import { create, find, recall, sheetAddress } from "../site.js";
import { MemorySource } from "../sources/memory.js";
import { events } from "./connection.js";
import * as store from "./store.js";

const MOST_CHIPS = 6;
const ANYONE = "anyone";

/** @type {Map<string, Promise<store.Stored[]>>} */
const seats = new Map();
events.addEventListener("change", () => seats.clear());

/** @param {string} game */
function tableOf(game) {
  const load = async () => {
    const ours = await store.charactersOf(game);
    const active = ours.find((it) => it.id === recall(`active:${game}`));
    if (!active) return [];
    const others = ours.filter((it) => it !== active && it.party === active.party);
    others.sort((a, b) => (a.updated < b.updated ? 1 : -1));
    return [active, ...others].slice(0, MOST_CHIPS).filter(store.isWhole);
  };
  const key = `${game}:${recall(`active:${game}`)}`;
  if (!seats.has(key))
    seats.set(
      key,
      load().catch(() => []),
    );
  return seats.get(key);
}

/** @param {import("../widget.js").Widget} widget */
export async function offerNumbers(widget) {
  const table = (await tableOf(widget.dataset.game ?? "")) ?? [];
  if (!table[0]) return widget.useOwnSource();
  const form = find(widget, "form", HTMLFormElement);
  const chips = create("div", { className: "rb-who", role: "group", ariaLabel: "Whose numbers" });
  const [whose, note] = [create("div", {}), create("p", { className: "rb-quiet" })];
  Object.assign(whose.dataset, { slot: "whose", morph: "" });
  form.querySelector(".rb-controls")?.before(chips, whose, note);

  /**
   * A character's rolls here are kept nowhere, so the page's own document is left as it is.
   * @param {store.Stored} [record]
   */
  async function choose(record) {
    for (const chip of chips.children)
      chip.ariaPressed = String(chip.getAttribute("value") === (record?.id ?? ANYONE));
    whose.replaceChildren();
    form.reset();
    widget.unused.clear();
    if (record) {
      const sheet = { href: sheetAddress(record.id), textContent: "Keep count on the sheet" };
      note.replaceChildren(create("a", sheet));
      widget.use(new MemorySource(widget, (request) => ask(withCharacter(request, record))));
    } else {
      note.textContent = "Set the numbers yourself.";
      await widget.useOwnSource();
    }
    widget.send("show");
  }

  for (const record of [...table, undefined]) {
    const [value, textContent] = [record?.id ?? ANYONE, record?.name.split(" ")[0] ?? "Anyone"];
    const onclick = () => choose(record);
    chips.append(
      create("button", { type: "button", className: "rb-button", value, textContent, onclick }),
    );
  }
  await choose(table[0]);
}

/** @type {(request: import("../engine.js").Request, record: store.Stored) => import("../engine.js").Request} */
const withCharacter = (request, { data }) => ({
  ...request,
  fields: { ...request.fields, character: [data] },
});
