// Whether the host has stopped serving the game here. A portal's page or an outage doesn't count.

const PATIENCE = 3000;

/** @param {string} script The worker's own address. */
export async function hasGone(script) {
  /** @param {RequestCache} cache */
  const ask = (cache) =>
    fetch(script, {
      cache,
      mode: "same-origin",
      redirect: "manual",
      signal: AbortSignal.timeout(PATIENCE),
    }).catch(() => null);
  const answer = await ask("reload");
  if (!answer) return false;
  if (answer.status === 404 || answer.status === 410) return true;
  const isRedirect = answer.type === "opaqueredirect";
  const isOtherPage = answer.ok && !answer.headers.get("Content-Type")?.includes("javascript");
  // Over HTTPS only the host can answer. Otherwise a redirect must be one that lasts, and so is cached.
  if (script.startsWith("https:")) return isRedirect || isOtherPage;
  return isRedirect && (await ask("only-if-cached"))?.type === "opaqueredirect";
}
