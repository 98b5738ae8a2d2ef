// The panel's lists: who is here, and whatever waits for a yes.

import { create } from "../site.js";
import { LARGEST_PACK } from "./limits.js";

/** @typedef {import("./view.js").View} View */

/** @type {(mark: Element, isHere: boolean) => void} */
function markPresence(mark, isHere) {
  mark.textContent = isHere ? "here" : "away";
  mark.toggleAttribute("data-here", isHere);
}

/** @type {(name: string, isHere: boolean) => HTMLElement} */
function person(name, isHere) {
  const mark = create("small", { className: "rb-presence" });
  markPresence(mark, isHere);
  const item = create("li", {});
  item.append(`${name} `, mark);
  return item;
}

/** @param {View} view */
export const present = ({ isGm, gmIsHere, members }) => [
  person("GM", isGm || gmIsHere),
  ...members
    .filter((it) => it.name || it.isHere)
    .map((it) => person(it.name || "A guest", it.isHere)),
];

/** @type {(id: string, words: string, buttons: Record<string, string>) => HTMLElement} */
function question(id, words, buttons) {
  const item = create("li", {});
  item.append(create("span", { textContent: words }));
  for (const [command, textContent] of Object.entries(buttons)) {
    const button = create("button", {
      type: "button",
      className: "rb-button",
      textContent,
      value: id,
    });
    Object.assign(button, { ariaLabel: `${textContent}: ${words}` }).dataset.command = command;
    item.append(button);
  }
  return item;
}

/** @type {(view: View, lacking: import("./packs.js").Offer[]) => HTMLElement[]} */
export const requests = ({ knocking, asks, wanted }, lacking) => [
  ...knocking.map(({ id, code }) =>
    question(id, `A new device, ${code}, asks to join.`, { admit: "Let in", remove: "No" }),
  ),
  ...asks.map(({ id, code, name }) =>
    question(
      id,
      `A new device, ${code}, asks for ${name}'s seat. The one that has it would leave.`,
      {
        agree: "Yes",
        decline: "No",
      },
    ),
  ),
  ...lacking.map(({ id, name, size }) => {
    const words = `The GM plays with the pack “${name}”, of ${Math.ceil(size / 1000)} KB.`;
    if (size > LARGEST_PACK)
      return question(id, `${words} That is too large to send: ask for its files.`, {});
    return wanted.includes(id)
      ? question(id, `${words} It is on its way.`, {})
      : question(id, words, { want: "Get it" });
  }),
];

/** @param {View} view */
export const seats = ({ members }) =>
  members.map(({ id, name, code }) =>
    question(id, `${name || "A guest"}, on device ${code}`, { remove: "Remove" }),
  );

/** @param {View} view Phones come and go all evening, and the GM's screen is dear to draw. */
export function markTheScreen({ party }) {
  for (const mark of document.querySelectorAll(".rb-presence[data-seat]")) {
    const isHere = party.some((it) => it.seat === mark.getAttribute("data-seat") && it.isHere);
    if (isHere !== mark.hasAttribute("data-here")) markPresence(mark, isHere);
  }
}
