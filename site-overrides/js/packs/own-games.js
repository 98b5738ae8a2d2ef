// Games that are only in this browser, on pages that were built without them.

import { create, gameAddress, ownGames } from "../site.js";

/**
 * Add them to a list's menu of games, and to its buttons for a new character.
 * @param {HTMLElement} list
 * @returns {Record<string, string>} Every game's name, by id.
 */
export function withOwnGames(list) {
  const names = JSON.parse(list.dataset.games ?? "{}");
  for (const { game, name } of ownGames().filter((it) => !(it.game in names))) {
    names[game] = name;
    list.querySelector("select[name=game]")?.append(new Option(name, game));
    const href = `${gameAddress(game, "generator/")}&new`;
    const door = create("a", { className: "rb-button", href, textContent: name });
    list.querySelector(".rb-cover__doors")?.append(door);
  }
  return names;
}
