// Lays out the cards from their dealt order and the moves. It knows no rules: it is told what fits.
{
  const RANKS = "A23456789TJQK";
  const COLUMNS = 7, TABLEAU = 35, DECK = 52, FANNED = 3, WINS = 3;
  let moving = "cards", beat = false;

  // The piles, as places in the dealt order.
  golfTable.piles = (moves) => {
    const columns = Array.from({ length: COLUMNS }, (_, column) => [0, 1, 2, 3, 4].map((row) => row * COLUMNS + column));
    const waste = [TABLEAU];
    let drawn = TABLEAU;
    for (const move of moves) waste.push(move === "d" ? ++drawn : columns[move - 1].pop());
    return { columns, waste, stock: DECK - 1 - drawn, left: columns.flat().length, chain: moves.split("d").at(-1).length };
  };

  golfTable.rankName = (card) => phrase("RANKS")[RANKS.indexOf(card[0])];
  golfTable.cardName = (card) => phrase("CARD", { rank: golfTable.rankName(card), suit: phrase("SUITS")[card[1]] });

  // Node n is the nth card dealt, so a face-down node says nothing of which card it is.
  const cardNodes = ({ cards, moves, plan, marked }, { columns, waste }) => {
    const planned = golfTable.piles(moves + plan.replace("d", "")).waste.slice(waste.length);
    const uncovered = columns.map((column) => column.at(-1));
    const nodes = {};
    for (let n = 0; n < DECK; n++) {
      const card = cards[n] ?? null, order = waste.indexOf(n), column = uncovered.indexOf(n);
      nodes[`card-${n}`] = {
        "data-card": card,
        "data-rank": card && card[0],
        "data-suit": card && card[1],
        "data-pile": order >= 0 ? "waste" : card ? "tableau" : "stock",
        "--order": order >= 0 ? order : null,
        "data-depth": order >= 0 && Math.min(waste.length - 1 - order, FANNED),
        "data-covered": Boolean(card) && order < 0 && column < 0,
        "data-step": planned.includes(n) && planned.indexOf(n) + 1,
        "data-playable": column >= 0 && marked.includes(column + 1),
      };
    }
    return nodes;
  };

  const buttonNodes = ({ cards, marked, hinted, plan }, { columns, waste, stock }) => {
    const name = (n) => golfTable.cardName(cards[n]);
    const labels = { d: phrase("STOCK_LABEL", { n: stock, card: name(waste.at(-1)) }) };
    const nodes = { waste: { "aria-label": phrase("WASTE_LABEL", { card: name(waste.at(-1)) }) } };
    columns.forEach((column, index) => {
      const [card, ...behind] = column.map(name).reverse();
      const kind = !card ? "COLUMN_LABEL_EMPTY" : marked.includes(index + 1) ? "COLUMN_LABEL_FITS" : "COLUMN_LABEL";
      labels[index + 1] = phrase(kind, { column: index + 1, card, behind: behind.join(", ") || phrase("NOTHING_BEHIND") });
      nodes[`grip-${index + 1}`] = { "--cards": column.length };
    });
    for (const [move, label] of Object.entries(labels)) {
      const named = move === hinted;
      nodes[`move-${move}`] = { "aria-label": named ? phrase("SUGGESTED", { label }) : label, "data-hinted": named };
    }
    nodes["move-d"]["data-planned"] = plan === "d";
    return nodes;
  };

  const countNodes = ({ cards }, { left, stock, chain }) => {
    const nodes = {
      left: { text: left },
      ball: { "--gone": 1 - left / TABLEAU },
      stock: { text: stock || "" },
      chain: { text: chain > 1 ? `×${chain}` : "", "--chain": Math.min(chain, 12), "data-beat": chain % 2 },
    };
    for (const rank of RANKS) {
      const n = 4 - cards.filter((card) => card[0] === rank).length;
      nodes[`to-come-${rank}`] = { text: n, "data-count": n };
    }
    return nodes;
  };

  // Where an animation starts. Its name alternates, so that the same one can run again.
  const setInMotion = ({ cue, refused }, { columns, waste }) => {
    if (!cue) return;
    golfTable.paint({ [moving]: { "data-motion": null } });
    const card = cue === "draw" ? waste.at(-1) : columns[refused - 1]?.at(-1);
    if (card === undefined && cue !== "deal") return;
    moving = cue === "deal" ? "cards" : `card-${card}`;
    beat = !beat;
    golfTable.paint({ [moving]: { "data-motion": `${cue}-${beat ? "a" : "b"}` } });
  };

  // `cards` holds the face-up cards alone. `marked` and `plan` are moves to point out.
  golfTable.showBoard = (board) => {
    const piles = golfTable.piles(board.moves);
    golfTable.paint({
      table: { "data-deal": board.deal, "data-rules": board.rules, "data-moves": board.moves },
      cards: { "data-win": !piles.left && board.deal % WINS, "--waste": piles.left ? null : piles.waste.length },
      ...cardNodes(board, piles),
      ...buttonNodes(board, piles),
      ...countNodes(board, piles),
    });
    setInMotion(board, piles);
  };
}
