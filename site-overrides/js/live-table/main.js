// Runs the table that this device is at, on whichever page is open. Nothing loads it before then.

import { report } from "../saved/connection.js";
import { closest, fetchAsset } from "../site.js";
import { ofThisBuild } from "../updates.js";
import { changes, current, leave, noteSeat, say } from "./current.js";
import { Panel } from "./panel.js";
import { Session } from "./session.js";

export const INSECURE = "A live table needs the site to be served over HTTPS.";

/** @type {Promise<{relays: string[], html: string}>} */
export const settings = ofThisBuild(fetchAsset("live-table.json").then((it) => it.json()));

/** @type {{session: Session, panel: Panel, view?: import("./view.js").View} | undefined} */
export let table;
/** Hears "view". */
export const views = new EventTarget();

/** Keep in step with the table that the device is at, which any tab may change. */
export async function follow() {
  const { relays, html } = await settings;
  const room = relays.length ? current()?.room : undefined;
  document.documentElement.toggleAttribute("data-at-table", Boolean(room));
  if (table && table.session.room === room) return table.panel.show();
  table?.session.end();
  table?.panel.remove();
  table = undefined;
  views.dispatchEvent(new Event("view"));
  if (!room) return current() && leave();
  const panel = new Panel(html);
  panel.onpacks = () => views.dispatchEvent(new Event("view"));
  const session = new Session(room, relays, (view) => {
    if (table?.panel !== panel) return;
    table.view = view;
    noteSeat(view);
    panel.show(view);
    views.dispatchEvent(new Event("view"));
  });
  table = { session, panel };
}

// A sheet and a screen tell of their own rolls, as part of storing them.
document.addEventListener("rb-rolled", (event) => {
  const { widget = "" } = closest(event, "rb-widget")?.dataset ?? {};
  if (!(event instanceof CustomEvent) || ["character", "screen", ""].includes(widget)) return;
  // A GM who rolls on a table is looking for ideas.
  const isSecret = Boolean(current()?.campaign) && !["roll", "tray"].includes(widget);
  say(event.detail, "roll", { isSecret, isFromBook: widget !== "tray" }).catch(report);
});

let room = current()?.room;
changes.addEventListener("change", () => {
  if (room !== current()?.room) follow();
  room = current()?.room;
});
if (!room) leave(); // It has lapsed.
follow().catch(() => {}); // With no connection, the device plays on alone.
