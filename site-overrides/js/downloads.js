// The data and the exports aren't kept offline, and a browser fails to download them in silence.

import { announce, closest, create, ROOT } from "./site.js";

const NOT_KEPT = ["api/", "downloads/"].map((folder) => ROOT.href + folder);
const PATIENCE_MS = 8000;
const NO_SIGNAL = "That download needs a signal. Try again when you are online.";

const notice = create("p", { className: "rb-notice", textContent: NO_SIGNAL });

document.addEventListener("click", async (event) => {
  notice.remove();
  const link = closest(event, "a");
  if (!(link instanceof HTMLAnchorElement) || !NOT_KEPT.some((it) => link.href.startsWith(it)))
    return;
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  try {
    // `navigator.onLine` is true on a network that leads nowhere, so the host itself is asked.
    const signal = AbortSignal.timeout(PATIENCE_MS);
    await fetch(link.href, { method: "HEAD", cache: "no-store", signal });
  } catch {
    document.body.append(notice);
    return announce(link, NO_SIGNAL);
  }
  // A copy is outside the document, so its click doesn't come back here.
  /** @type {HTMLElement} */ (link.cloneNode()).click();
});
