// The state of the tab's history entry. It holds the link of the study on show, the number of entries
// that Back can close, and the spare copy of the save. An earlier release may have left anything
// there, so the scripts and Python both read it through the checks here.

/** @typedef {Record<string, string>} TabState */

/** The form of each value. py/golf/app/storage/spare.py checks a spare's content when it is used. */
const SPARE_FORMS = { spare: /^./, lost: /^./, birth: /^\w+$/ };
const FORMS = { link: /^\?/, depth: /^\d{1,2}$/, ...SPARE_FORMS };
/** The key in sessionStorage that has the spare while the tab is between two pages. */
const IN_TRANSIT = "golf.spare";

/**
 * @param {any} state
 * @param {Record<string, RegExp>} forms
 * @returns {TabState}
 */
function checked(state, forms) {
  const names = Object.keys(forms).filter(
    (name) => typeof state?.[name] === "string" && forms[name].test(state[name]),
  );
  return Object.fromEntries(names.map((name) => [name, state[name]]));
}

export const readTab = () => checked(history.state, FORMS);

export const readSpare = () => checked(history.state, SPARE_FORMS);

function sendSpare() {
  const spare = readSpare();
  if (!spare.birth && !spare.lost) return;
  try {
    sessionStorage.setItem(IN_TRANSIT, JSON.stringify(spare));
  } catch {
    // With site data blocked there is no save, and so no spare to lose.
  }
}

function receiveSpare() {
  try {
    const sent = checked(JSON.parse(sessionStorage.getItem(IN_TRANSIT) ?? "null"), SPARE_FORMS);
    sessionStorage.removeItem(IN_TRANSIT);
    const own = readTab();
    // The entry's own spare may be the only copy of a save that has been cleared since.
    const isNeeded = !own.lost && (sent.lost || (sent.birth && !own.birth));
    if (isNeeded) history.replaceState({ link: own.link, depth: own.depth, ...sent }, "");
  } catch {
    // The page starts without it.
  }
}

/** Each page of the game has a history entry of its own, so the spare is handed from one to the next. */
export function keepSpareWithTab() {
  receiveSpare();
  addEventListener("pagehide", sendSpare);
}
