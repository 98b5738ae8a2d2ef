// The ways that something reaches My characters: a file, a drop, a paste, a link or a generator.

import { onTravel } from "../history.js";
import { base64 } from "../packs/backup.js";
import { find } from "../site.js";
import { acrossBuilds } from "../updates.js";
import { report } from "./connection.js";
import { TO_OFFER } from "./keep.js";

const isLink = () => /^#[cp]=/.test(location.hash) && location.pathname.endsWith("/characters/");

/**
 * @param {HTMLElement} page
 * @param {import("./offers.js").Offers} offers
 * @param {(message: string) => void} complain
 * @param {AbortSignal} signal
 */
export function takeImports(page, offers, complain, signal) {
  /** @param {Record<string, string[]>[]} sources */
  async function read(sources) {
    complain("");
    page.ariaBusy = "true";
    complain(await offers.read(sources).catch(report));
    page.ariaBusy = null;
  }

  /** @param {File[]} files */
  async function readFiles(files) {
    const limit = Number(page.dataset.limit);
    const large = files.find((file) => file.size > limit);
    if (large) return complain(`${large.name} is larger than the limit of ${limit / 1e6} MB.`);
    // Each file's own bytes, which the engine decodes as it does on the command line.
    const sources = files.map(async (file) => ({ name: [file.name], file: [await base64(file)] }));
    if (files.length) await read(await Promise.all(sources));
  }

  const picker = find(page, "[type=file]", HTMLInputElement);
  const readChosen = () => {
    readFiles([...(picker.files ?? [])]);
    picker.value = ""; // So that the same file can be chosen again once it is mended.
  };
  picker.onchange = readChosen;
  readChosen(); // It may have been used before this script had loaded.
  find(page, "[data-do=choose]", HTMLElement).onclick = () => picker.click();

  const paste = find(page, "[data-do=paste]", HTMLElement);
  const pasted = find(page, "[data-paste]", HTMLTextAreaElement);
  paste.onclick = () => acrossBuilds(paste, () => read([{ text: [pasted.value] }]));

  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener(
    "drop",
    (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      readFiles([...event.dataTransfer.files]);
    },
    { signal },
  );

  onTravel(() => {
    if (isLink()) read([{ text: [location.hash] }]);
    return isLink();
  }, signal);
  if (isLink()) read([{ text: [location.hash] }]);
  else offerKept(offers).catch(report);
}

/** @param {import("./offers.js").Offers} offers */
async function offerKept(offers) {
  const kept = sessionStorage.getItem(TO_OFFER);
  if (!kept) return;
  await offers.show([JSON.parse(kept)]);
  sessionStorage.removeItem(TO_OFFER);
}
