// Each language is a folder of pages. This remembers a choice, offers one, and goes there.
// It can't wait for Python, since someone who can't read the page needs it first.
import { paint } from "../board/paint.js";
import { watchFocus } from "../input/guard.js";
import { keptKey } from "../offline/cache.js";
import { carried, carryUnsaved } from "./carried.js";
import { byId, closest, isFramed, root, swallow, writtenIn } from "./dom.js";
import { phrase } from "./phrases.js";
import { withStorage } from "./storage.js";

/** @typedef {{ code: string, offer: string, folder: string }} Language */

const CHOSEN = "golf.language";
const DECLINED = "golf.language.declined";
/** How long the host has to show that it is there, in milliseconds. */
const PATIENCE = 5000;

/** @type {{ languages: Language[], isTop: boolean }} */
const { languages, isTop } = writtenIn("host");

/** @param {string | null} code */
const find = (code) => languages.find((language) => language.code === code);

const chosen = find(withStorage((storage) => storage.getItem(CHOSEN)));

/** @param {Language} language */
const pageIn = ({ folder }) =>
  folder + (root.dataset.page === "index.html" ? "" : root.dataset.page);

/** @param {Language} language */
const isKept = ({ folder }) =>
  withStorage((storage) => storage.getItem(keptKey(new URL(folder, location.href).href)));

/** The site's plain address and an app's start lead to the chosen language. A link stays as sent. */
export function goToChosenLanguage() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const isStart = isTop || (root.dataset.page === "fullscreen.html" && !isFramed);
  const isPlain = isStart && !location.search && !carried.copy && visit?.type === "navigate";
  if (!isPlain || !chosen || chosen.code === root.lang) return;
  // The worker has led here because that language is out of reach.
  if (visit.redirectCount && navigator.serviceWorker?.controller) return;
  if (!navigator.onLine && !isKept(chosen)) return;
  // This page will never start, so its worker is told now that it may drop older versions.
  navigator.serviceWorker?.controller?.postMessage({ build: root.dataset.build, wants: "table" });
  root.hidden = true;
  location.replace(pageIn(chosen) + location.hash);
}

/** @param {Language} language */
async function canReach(language) {
  if (isKept(language)) return true;
  const signal = AbortSignal.timeout(PATIENCE);
  const answer = await fetch(language.folder, { method: "HEAD", cache: "no-store", signal }).catch(
    () => null,
  );
  return Boolean(answer?.ok);
}

/** Once Python has started, it has to show the message, or its next picture would wipe it. */
function sayOutOfReach() {
  if (root.hasAttribute("data-ready")) {
    dispatchEvent(new Event("golf:language-out-of-reach"));
  } else {
    const text = phrase("LANGUAGE_OUT_OF_REACH");
    paint({ "message-text": { text }, speech: { text } });
  }
}

/** @param {Language} language */
async function change(language) {
  const isOther = language.code !== root.lang;
  if (isOther && !(await canReach(language))) {
    sayOutOfReach();
    return;
  }
  withStorage((storage) => storage.setItem(CHOSEN, language.code));
  if (!isOther) return;
  // Both links bring back what is on show. The second can do it without the player's records.
  const hasRecords = carryUnsaved() || withStorage((storage) => storage.getItem(CHOSEN));
  const link = /** @type {HTMLAnchorElement} */ (byId(hasRecords ? "full-screen" : "own-tab"));
  location.replace(pageIn(language) + link.search + link.hash);
}

/** @param {MouseEvent} event */
function click(event) {
  const language = find(closest(event.target, "a[hreflang]")?.getAttribute("hreflang") ?? null);
  const closes = closest(event.target, "#offer-close");
  if (language || closes) swallow(event);
  if (language) change(language);
  if (closes) declineOffer();
}

function declineOffer() {
  withStorage((storage) => storage.setItem(DECLINED, "true"));
  // A hidden button can't keep the focus, so it goes to the stock, where play goes on.
  if (byId("offer").contains(document.activeElement)) {
    watchFocus();
    byId("move-d").focus({ preventScroll: true });
  }
  byId("offer").hidden = true;
}

/**
 * The player's choice is offered on any page in another language. Their browser's language is
 * offered until they take it or close the offer.
 */
function offer() {
  const preferred = navigator.languages.map((tag) => find(tag.split("-")[0])).find(Boolean);
  const language =
    chosen ?? (withStorage((storage) => storage.getItem(DECLINED)) ? null : preferred);
  if (!language || language.code === root.lang) return;
  const { code, offer: text } = language;
  paint({ "offer-link": { text, href: pageIn(language), hreflang: code, lang: code } });
  byId("offer").hidden = false;
}

/** The table has to be on the page by now. */
export function watchLanguages() {
  document.addEventListener("click", click, { capture: true });
  if (!root.hidden) offer();
}
