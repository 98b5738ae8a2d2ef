// "Keep offline": asks for the service worker, and shows how far it has got.

import "./downloads.js";
import { askToPersist, isInstalled } from "./persistence.js";
import { create, ROOT, recall, remember } from "./site.js";

const NUDGE_MS = 2000;

const workers = navigator.serviceWorker;
const news = new EventTarget();
let status = { text: "", button: "Keep this site offline" };

/** @param {string} text */
function tell(text, button = "") {
  status = { text, button };
  news.dispatchEvent(new Event("change"));
}

/**
 * Firefox stops a service worker a minute after its last event, and a slow download takes longer.
 * @param {ServiceWorkerRegistration} registration
 */
function keepAwake(registration) {
  const nudge = () => {
    registration.installing?.postMessage("stay awake");
    if (registration.installing) setTimeout(nudge, NUDGE_MS);
  };
  registration.onupdatefound = nudge;
  nudge();
}

async function keep() {
  const failed = () => tell("The download didn't finish.", "Try again");
  const ready = () => tell("✓ Ready offline");
  remember("offline", "yes");
  tell("Downloading…");
  askToPersist();
  const own = await workers.getRegistration(ROOT.href);
  if (own?.active && own.scope === ROOT.href) {
    keepAwake(own);
    own.update().catch(() => {});
    return ready();
  }
  try {
    const made = await workers.register(new URL("sw.js", ROOT), { updateViaCache: "none" });
    keepAwake(made);
    const coming = made.installing ?? made.waiting;
    if (!coming) return ready();
    coming.onstatechange = () => {
      if (coming.state === "activated") ready();
      if (coming.state === "redundant") failed();
    };
  } catch {
    failed();
  }
}

if (workers) {
  workers.onmessage = ({ data, source }) => {
    const ours =
      source instanceof ServiceWorker && source.scriptURL === new URL("sw.js", ROOT).href;
    if (ours && status.text.startsWith("Downloading"))
      tell(`Downloading… ${Math.floor(data.kept * 10) * 10}%`);
  };
  addEventListener("appinstalled", keep);
  // Safari has no such event, so there the download starts when the installed site first opens.
  if (recall("offline") || isInstalled()) keep();
}

export class Offline extends HTMLElement {
  #button = create("button", { type: "button", className: "rb-button", onclick: keep });
  #line = create("span", { role: "status" });
  #show = () => {
    this.#line.textContent = status.text;
    Object.assign(this.#button, { textContent: status.button, hidden: !status.button });
  };

  connectedCallback() {
    if (!workers) return;
    this.replaceChildren(this.#line, this.#button);
    news.addEventListener("change", this.#show);
    this.#show();
  }

  disconnectedCallback() {
    news.removeEventListener("change", this.#show);
  }
}
