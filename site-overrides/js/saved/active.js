// Sets a widget in the rules to the numbers of the character last played, with a chip for each
// of their party and one for anyone else.

import { create, find, recall, sheetAddress } from "../site.js";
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
    const ours = (await store.all()).filter(
      (it) => it.game === game && it.kind === "character" && !it.deleted,
    );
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
export async function adopt(widget) {
  const table = (await tableOf(widget.dataset.game ?? "")) ?? [];
  const form = find(widget, "form", HTMLFormElement);
  const [chips, note] = [
    create("div", { className: "rb-who", role: "group", ariaLabel: "Whose numbers" }),
    create("p", { className: "rb-quiet" }),
  ];

  /** @param {store.Stored} [record] */
  async function choose(record) {
    for (const chip of chips.children)
      chip.ariaPressed = String(chip.getAttribute("value") === (record?.id ?? ANYONE));
    form.reset();
    note.textContent = "Set the numbers yourself.";
    if (!record) return widget.send("change");
    widget.onadopted = ({ say, fields }) => {
      if (!Object.keys(fields).length) return;
      const sheet = create("a", {
        href: sheetAddress(record.id),
        textContent: "Keep count on the sheet",
      });
      note.replaceChildren(`${say}. `, sheet);
      if (!chips.isConnected) form.querySelector(".rb-controls")?.before(chips, note);
    };
    return widget.send("adopt", { character: [record.data] });
  }

  for (const record of [...table, undefined]) {
    const textContent = record?.name.split(" ")[0] ?? "Anyone";
    const value = record?.id ?? ANYONE;
    chips.append(
      create("button", {
        type: "button",
        className: "rb-button",
        value,
        textContent,
        onclick: () => choose(record),
      }),
    );
  }
  if (table[0]) await choose(table[0]);
}
