// What a page shows of a table, as plain data: the tab in charge sends it to the others.

import { keyOf, speakerOf } from "./feed.js";
import { Host } from "./host.js";
import { invitationTo } from "./sealing.js";
import { holderOf, nameOf, partyOf } from "./state.js";

/** @typedef {ReturnType<typeof viewOf>} View */

/** For a GM and a newcomer to read to each other. */
const codeOf = (/** @type {string} */ id) =>
  id
    .replace(/[^a-z0-9]/gi, "")
    .slice(0, 4)
    .toUpperCase();

/**
 * @param {import("./device.js").Device} device
 * @param {boolean} hasWaited Long enough to say that a relay can't be reached.
 */
export function viewOf(device, hasWaited) {
  const { state, courier, role } = device;
  const [{ isUp }, { isMember }] = [courier, courier.membership];
  const own = role instanceof Host ? undefined : role.seat;
  const members = Object.entries(state.roster.members).filter(([id]) => id !== state.gm);
  const isAway = state.isRemoved || (!isUp && hasWaited);
  return {
    room: state.room,
    connection: isAway ? "away" : isUp && isMember ? "live" : "connecting",
    isUp,
    isGm: role instanceof Host,
    isMember,
    isRemoved: state.isRemoved,
    isOpen: state.roster.isOpen,
    gmIsHere: courier.isHere(state.gm),
    isOutdated: courier.isOutdated,
    builds: courier.presence.builds,
    code: codeOf(device.id),
    invitation: invitationTo(state),
    game: String(state.shown.game ?? ""),
    campaign: String(state.shown.party?.campaign ?? ""),
    record: own?.record ?? state.campaign,
    seat: own?.id ?? "",
    claim: state.claim,
    shown: state.shown,
    wanted: state.wanted,
    party: partyOf(state).map((it) => {
      const holder = holderOf(state, it.seat);
      const isHere = Boolean(holder && courier.isHere(holder));
      return { ...it, isTaken: Boolean(holder), isHere, brought: state.brought?.[it.seat] };
    }),
    members: members.map(([id, { seat }]) => ({
      id,
      name: nameOf(state, seat),
      code: codeOf(id),
      isHere: courier.isHere(id),
    })),
    knocking: (role instanceof Host ? role.door.waiting : []).map((id) => ({
      id,
      code: codeOf(id),
    })),
    asks: Object.entries(state.asks).map(([id, { seat }]) => ({
      id,
      code: codeOf(id),
      name: nameOf(state, seat),
    })),
    discord: { url: state.discord?.url ?? "", trouble: state.discord?.trouble ?? "" },
    feed: state.feed.map((it) => ({
      ...it,
      key: keyOf(it),
      speaker: speakerOf(state, it),
      isGm: it.from === state.gm && !it.seat,
      isOwn: it.from === device.id,
    })),
  };
}

/** @param {View} view What stands between this device and play, if anything. */
export function obstacleIn({ connection, isUp, isMember, isRemoved, isOpen, code }) {
  if (isRemoved)
    return "The GM has taken this device off the table, or moved its seat to another. Your character is still yours.";
  if (connection === "away")
    return "The relay can't be reached. Play on: the table catches up by itself, and links and files still work.";
  if (isMember || !isUp) return isUp ? "" : "Connecting…";
  return isOpen
    ? "Waiting for the GM's device, which has to be at the table for a first join."
    : `Waiting for the GM to let you in. Tell them that you are ${code}.`;
}
