// Whether the host still serves the game here, and if not, whether it serves something else.
import { isWholePage } from "./cache.js";

/**
 * A host is "failing" if it answers with an error, and has "moved" if it redirects or serves another
 * page. It is "unreachable" if nothing answers, or only what may be a network's portal.
 * @typedef {"serving" | "failing" | "moved" | "unreachable"} HostState
 */

const PATIENCE = 3000;

/** @type {(address: string, options: RequestInit) => Promise<Response | null>} */
const ask = (address, options) =>
  fetch(address, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE), ...options }).catch(
    () => null,
  );

/** @param {Response | null} answer */
const isScript = (answer) => Boolean(answer?.headers.get("Content-Type")?.includes("javascript"));

/**
 * To another origin, which our own security policy may bar, or to the game in another folder.
 * @param {string} script
 */
async function leadsAway(script) {
  let isBarred = false;
  const note = () => (isBarred = true);
  addEventListener("securitypolicyviolation", note, { once: true });
  const end = await ask(script, { mode: "no-cors" });
  // The event comes a moment after the failure.
  await new Promise((resolve) => setTimeout(resolve, end ? 0 : 100));
  removeEventListener("securitypolicyviolation", note);
  return isBarred || end?.type === "opaque" || isScript(end);
}

/**
 * @param {string} folder
 * @param {string} build
 */
async function hasAnotherPage(folder, build) {
  const answer = await ask(folder, { redirect: "manual" });
  if (!answer?.ok) return answer?.type === "opaqueredirect";
  return answer.text().then(
    (text) => !isWholePage(text, build),
    () => false,
  );
}

/**
 * @param {string} folder The worker's folder.
 * @param {string} build The worker's version.
 * @returns {Promise<HostState>}
 */
export async function stateOfHost(folder, build) {
  const script = `${folder}sw.js`;
  const answer = await ask(script, { redirect: "manual" });
  if (!answer) return "unreachable";
  if (answer.status >= 400) return (await hasAnotherPage(folder, build)) ? "moved" : "failing";
  if (isScript(answer)) return "serving";
  // Over HTTPS only the host can answer.
  if (script.startsWith("https:")) return "moved";
  return answer.type === "opaqueredirect" && (await leadsAway(script)) ? "moved" : "unreachable";
}
