// Whether the host has stopped serving the game here. A portal's page or an outage doesn't count.

const PATIENCE = 3000;

/** @type {(script: string, options: RequestInit) => Promise<Response | null>} */
const ask = (script, options) =>
  fetch(script, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE), ...options }).catch(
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

/** @param {string} script The worker's own address. */
export async function hasGone(script) {
  const answer = await ask(script, { redirect: "manual" });
  if (!answer) return false;
  if (answer.status === 404 || answer.status === 410) return true;
  const isRedirect = answer.type === "opaqueredirect";
  // Over HTTPS only the host can answer.
  if (script.startsWith("https:")) return isRedirect || (answer.ok && !isScript(answer));
  return isRedirect && leadsAway(script);
}
