// Harm that the GM has undone, which a phone refuses if its sheet has moved on. The refusal may be
// slow, and a GM who marks the same harm again before it comes means it to land once.

import { undoneMark } from "../saved/sent-harm.js";

/** @typedef {import("./state.js").State} State */
/** @typedef {NonNullable<import("./outbox.js").Deed["sent"]>} Sent */
/** @typedef {Sent & {text: string}} Undone With the screen's line for it. */

const MOST_KEPT = 20;

const tapOf = (/** @type {Sent} */ { to, action, fields }) => JSON.stringify([to, action, fields]);

/** @type {(state: State, sent: Sent, text?: string) => Sent} On the GM's device. Gives what to send. */
export function noteSent(state, sent, text = "") {
  if (sent.undoing) {
    state.undone = [...(state.undone ?? []), { ...sent, text }].slice(-MOST_KEPT);
    return sent;
  }
  const same = state.undone?.findLast((it) => tapOf(it) === tapOf(sent));
  if (same) forget(state, same);
  return same ? { ...sent, redoes: same.id } : sent;
}

/** @type {(state: State, undone: Undone) => void} */
export function forget(state, undone) {
  state.undone = state.undone?.filter((it) => it !== undone);
}

/** @type {(state: State, request: string) => void} On a player's device. */
export function noteStood(state, request) {
  state.stood = [...(state.stood ?? []), request].slice(-MOST_KEPT);
}

/** @type {(state: State, request?: string) => boolean} What came with the character has no line here to undo. */
export function hasStood({ stood = [], seat }, request = "") {
  const handed = seat?.applied ?? [];
  return (
    stood.includes(request) || (handed.includes(request) && !handed.includes(undoneMark(request)))
  );
}
