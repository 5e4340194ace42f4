// The table before Python: it shows picks and draws, and keeps them for Python to play again.
//
// The build says which ranks go on which. This knows no rule set by name, and no score or statistic.
{
  const QUEUE = "golf.early", RANKS = "A23456789TJQK", LAST_DEAL = 2 ** 31 - 1;
  // From the build; the game on show; the queue, when storage refuses it; what was asked of Python.
  let given, game = null, unstored = null, wish = null;
  const stop = new AbortController();

  const stored = (key) => {
    try {
      return JSON.parse(localStorage.getItem(key));
    } catch {
      return null;
    }
  };
  const queue = () => [unstored ?? stored(QUEUE)].flat().filter((entry) => given.fits[entry?.rules]);

  // The cards of a deal can never change: see docs/interface.md.
  const shuffled = (x) => {
    const deck = [...RANKS].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
    for (let i = deck.length - 1; i > 0; i--) {
      x = (214013 * x + 2531011) % 2 ** 31;
      const j = (x >> 16) % (i + 1);
      [deck[i], deck[j]] = [deck[j], deck[i]];
    }
    return deck.reverse();
  };

  const legalMoves = ({ deal, rules, moves }) => {
    const deck = shuffled(deal), { columns, waste, stock, left } = golfTable.piles(moves);
    const fitting = given.fits[rules][deck[waste.at(-1)][0]];
    const picks = columns.map((column, n) => (column.length && fitting.includes(deck[column.at(-1)][0]) ? n + 1 : ""));
    return picks.join("") + (stock && left ? "d" : "");
  };

  const isSound = ({ deal, rules, moves }) =>
    Number.isInteger(deal) && deal >= 1 && deal <= LAST_DEAL && Object.hasOwn(given.fits, rules) && typeof moves === "string" &&
    [...moves].every((move, n) => legalMoves({ deal, rules, moves: moves.slice(0, n) }).includes(move));

  const address = () => location.search || String(history.state ?? "").replace(/^\+/, "");
  const today = () => new Date(Date.now() - new Date().getTimezoneOffset() * 60000).toISOString().slice(0, 10);

  // As py/golf/app/links.py reads it. What this can't make out is left to Python.
  const readLink = () => Object.fromEntries([...new URLSearchParams(address())].map(([name, value]) => {
    const letters = [...value.toLowerCase()];
    while (given.punctuation.includes(letters.at(-1))) letters.pop();
    return [name.toLowerCase().replaceAll("amp;", ""), name.endsWith("by") ? value : letters.join("")];
  }));

  // A round's line begins with its id, its stamp, its rules and its course.
  const courseOf = (hand, save) => [save.rounds].flat()
    .map((line) => String(line).split(" "))
    .find(([id]) => id === hand.hole?.round_id)?.[3]?.slice(1);

  const isLogged = (deal) => {
    try {
      const line = new RegExp(` [a-z] ${deal} `);
      return Object.entries(localStorage).some(([key, text]) => key.startsWith("golf") && line.test(text));
    } catch {
      return false;
    }
  };

  // A game that is under way, here or in the save, and that the link leads to.
  const resumed = (link, rules, save, hands) => {
    const leadsTo = (hand) => (!rules || hand.rules === rules) &&
      (!("deal" in link) || hand.deal === Number(link.deal)) &&
      (!("daily" in link) || hand.daily === (link.daily || today())) &&
      (!("course" in link) || (hand === save.table && courseOf(hand, save) === link.course));
    const saved = hands.find(leadsTo);
    const queued = queue().findLast((entry) => (entry.moves || !saved) && (entry.query === address() || leadsTo(entry)));
    return queued ?? (saved && { deal: saved.deal, rules: saved.rules, found: saved.moves, moves: saved.moves });
  };

  // The game that Python will put on the table, or nothing if only Python can tell.
  // `found` is the moves that it had before any were made here.
  const choose = (save) => {
    const link = readLink(), hands = [save.table, save.unfinished, save.games].flat().filter(Boolean);
    const rules = link.rules ?? ("against" in link ? given.rules : null);
    const names = ["deal", "daily", "course"].some((kind) => kind in link);
    if ("moves" in link) return null;
    const underWay = resumed(link, rules, save, names ? hands : hands.slice(0, 1));
    if (underWay) return underWay;
    const fresh = { rules: rules ?? save.settings?.rules ?? given.rules, found: "", moves: "" };
    if (/^\d+$/.test(link.deal)) {
      // A challenge on a deal that has been played is an answer, and brings that game back.
      return "against" in link && isLogged(Number(link.deal)) ? null : { ...fresh, deal: Number(link.deal) };
    }
    const deal = given.openings[Math.floor(Math.random() * given.openings.length)];
    return names || rules || hands.length ? null : { ...fresh, deal, opening: true };
  };

  const enqueue = (save) => {
    const { deal, rules, found, moves } = game;
    const others = queue().filter((entry) => entry.deal !== deal || entry.rules !== rules);
    unstored = [...others, { query: address() || (game.query ?? ""), deal, rules, found, moves }];
    if (save.version > given.version) return;
    try {
      localStorage.setItem(QUEUE, JSON.stringify(unstored));
      unstored = null;
    } catch {
      // It stays in memory, and Python will say that nothing can be saved.
    }
  };

  const heading = () => {
    const link = readLink(), rules = phrase("RULE_NAMES")[game.rules], theirs = { ...game, moves: link.against };
    const kept = stored("golf.heading");
    if (isSound(theirs) && !legalMoves(theirs)) {
      const { left } = golfTable.piles(theirs.moves), name = [...(link.by ?? "").replace(/\p{C}/gu, "").trim()].slice(0, 16).join("");
      const target = left ? phrase("TO_BEAT")[left === 1 ? 0 : 1].replace("{n}", left) : phrase("TO_MATCH_A_WIN");
      return [phrase(name ? "AGAINST" : "AGAINST_A_FRIEND", { name }), [target, rules], left];
    }
    if (kept?.game === `${game.deal} ${game.rules}`) return [kept.title, [kept.subtitle], kept.against];
    const winnable = !link.deal && given.openings.includes(game.deal) && phrase("WINNABLE");
    return [phrase("NAME"), [rules, winnable, phrase("DEAL_SHORT", game)]];
  };

  // The same lesson as py/golf/app/table/lesson.py.
  const lesson = (picks, chain, card) => {
    const first = picks ? "LESSON_GOAL" : "LESSON_GOAL_DRAW";
    const wraps = "AK".includes(card[0]) && given.fits[game.rules][card[0]].length > 1;
    const later = !picks ? "LESSON_DRAW" : wraps ? "LESSON_WRAP" : chain > 1 ? "LESSON_CHAIN" : "LESSON_PICK";
    return phrase(game.moves ? later : first, { rank: golfTable.rankName(card), chain });
  };

  const say = (text) => golfTable.paint({ "message-text": { text }, speech: { text } });

  const show = (save, motion = {}) => {
    golfTable.paint({
      daily: { "data-done": save.last_daily === today() },
      "full-screen": { href: `fullscreen.html${address()}` },
    });
    if (!game) return say(phrase("SETTING_UP"));
    const { waste, stock, chain, left } = golfTable.piles(game.moves), cards = shuffled(game.deal).slice(0, 52 - stock);
    const legal = legalMoves(game), picks = legal.replace("d", ""), teaching = Boolean(legal) && !save.settings?.taught;
    const [title, parts, against] = heading();
    golfTable.showBoard({ ...game, cards, marked: teaching || save.settings?.mark_playable ? picks : "", plan: "", ...motion });
    golfTable.paint({
      table: { "data-status": legal ? "playing" : left ? "lost" : "won", "data-panel": !legal && "ending", "data-against": against ?? null },
      title: { text: title },
      subtitle: { text: parts.filter(Boolean).join(phrase("BETWEEN_PARTS")) },
      undo: { "aria-disabled": !game.moves && "true" },
      "message-text": { text: teaching ? lesson(picks, chain, cards[waste.at(-1)]) : "" },
      "message-button": { text: phrase("GOT_IT"), hidden: !teaching, "data-command": "end-lesson" },
    });
  };

  // Another tab may have played, so every step starts from what is stored.
  const refresh = () => {
    const save = stored("golf") ?? {};
    game = choose(save);
    if (game && !isSound(game)) game = null;
    if (game?.opening) enqueue(save);
    return save;
  };

  const play = (move) => {
    const save = refresh();
    wish = null;
    if (!game) return wishFor(null);
    const card = () => golfTable.cardName(shuffled(game.deal)[golfTable.piles(game.moves).waste.at(-1)]);
    if (!legalMoves(game).includes(move)) {
      show(save, { cue: "refuse", refused: move });
      return say(phrase(move === "d" ? "STOCK_EMPTY" : "EARLY_MISFIT", { card: card() }));
    }
    game.moves += move;
    golfTable.paint({ cards: { "data-played": true } });
    enqueue(save);
    show(save, { cue: move === "d" ? "draw" : "pick" });
    golfTable.paint({ speech: { text: phrase("STATE", { ...golfTable.piles(game.moves), card: card() }) } });
  };

  const wishFor = (action) => {
    wish = action;
    say(phrase(document.documentElement.hasAttribute("data-failed") ? "NOT_COMING" : "COMING"));
  };

  const click = ({ target }) => {
    const button = target.closest("#table button:not(#retry)"), command = button?.dataset.command;
    if (button?.id.startsWith("move-")) play(button.id.at(-1));
    // Python may give the button another job, which isn't the one that was asked for.
    else if (button) wishFor(() => button.dataset.command === command && button.click());
  };

  const keydown = (event) => {
    const key = golfTable.keyOf(event), chord = event.ctrlKey || event.metaKey;
    const wanted = chord ? /^[zy]$/.test(key) : stored("golf")?.settings?.shortcuts !== false && (/^[1-7]$/.test(key) || given.keys.includes(key));
    if (!wanted || event.altKey || event.repeat || !golfTable.inView()) return;
    event.preventDefault();
    if (/^[1-7d]$/.test(key)) play(key);
    else wishFor(() => document.body.dispatchEvent(new KeyboardEvent("keydown", event)));
  };

  // Python calls these as it starts, and from then on nothing here runs.
  golfTable.handOver = () => JSON.stringify({ address: address(), early: queue().filter(isSound) });
  golfTable.retire = () => {
    stop.abort();
    wish?.();
  };

  golfTable.dress(stored("golf")?.settings ?? {});
  // The table is filled in as soon as it has been read, in time for the page's first frame.
  new MutationObserver((_, watcher) => {
    if (!byId("speech")) return;
    watcher.disconnect();
    given = JSON.parse(byId("given").textContent);
    const { signal } = stop;
    document.addEventListener("click", click, { signal });
    document.addEventListener("keydown", keydown, { signal });
    addEventListener("storage", () => show(refresh()), { signal });
    show(refresh());
  }).observe(document.documentElement, { childList: true, subtree: true });
}
