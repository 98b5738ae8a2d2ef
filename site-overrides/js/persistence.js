// Asks the browser not to clear what the visitor has saved.

import { recall, remember } from "./site.js";

/** Whether the site was opened from the home screen. `standalone` is Safari's way to say so. */
export const isInstalled = () =>
  Reflect.get(navigator, "standalone") === true || matchMedia("(display-mode: standalone)").matches;

/**
 * Firefox puts the question to the visitor each time, so it is asked once. The other browsers
 * decide for themselves, and favour an installed site, so it is asked once more from there.
 */
export function askToPersist() {
  const asked = isInstalled() ? "asked-to-persist-installed" : "asked-to-persist";
  if (!recall(asked) && remember(asked, "yes")) navigator.storage?.persist?.().catch(() => {});
}
