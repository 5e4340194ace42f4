// Sets the size of text, and lists what is then cut off, overlapping or too small to tap.
(textSize) => {
  document.documentElement.style.fontSize = textSize;
  const scope = document.querySelector("dialog[open]") ?? document.getElementById("table");
  const faults = [];
  const shows = (node) => node.checkVisibility({ visibilityProperty: true });
  const all = (selector) => [...scope.querySelectorAll(selector)].filter(shows);
  const overlap = (a, b, slack) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;

  // Each line of text, less the blank above and below its letters.
  const lines = [];
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const parent = text.parentElement,
      range = new Range();
    if (!text.data.trim() || !shows(parent) || parent.closest("textarea")) continue;
    if (getComputedStyle(parent).clipPath === "inset(50%)" || parent.closest(".unseen")) continue;
    // With text at its usual size, a control or a heading has room for each of its words.
    const keepsWords = textSize === "100%" && parent.closest("button, th, h2, .segments");
    for (const word of keepsWords
      ? text.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}]{2,25}/gu)
      : []) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const tops = new Set([...range.getClientRects()].map(({ bottom }) => Math.round(bottom / 8)));
      if (tops.size > 1 && text.length < 60) faults.push(`“${word[0]}” is broken`);
    }
    range.selectNodeContents(text);
    if (/^\d+$/.test(text.data) && range.getClientRects().length > 1)
      faults.push(`“${text.data}” is broken`);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      lines.push({
        parent,
        words: text.data.trim(),
        left,
        right,
        top: top + height / 4,
        bottom: bottom - height / 4,
      });
    }
  }

  for (const line of lines) {
    let scrolls = false;
    let scrollsSideways = false;
    // A host's title, or a list of friends, that is too long ends in an ellipsis.
    const isLong = line.words.length > 60 || line.parent.id === "friends";
    const clamped = isLong && getComputedStyle(line.parent).webkitLineClamp !== "none";
    line.hidden = clamped && line.top > line.parent.getBoundingClientRect().bottom;
    if (line.hidden) continue;
    for (let node = line.parent; node !== scope.parentElement; node = node.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(node),
        box = node.getBoundingClientRect();
      const holds = node.matches("button, td, th, .line, .bar, .panel");
      if (node.matches(".day > span, .stock")) continue;
      if (overflowY === "auto") {
        scrolls = true;
        line.hidden ||= line.bottom > box.bottom || line.top < box.top;
      }
      // A message may hang under its dialog, and then only the window's edge can cut it off.
      if (node.matches("#sheet-message") && line.bottom < innerHeight) break;
      // A table with many columns scrolls sideways, and its dialog can scroll it out of view.
      scrollsSideways ||= node.matches(".wide");
      if (scrollsSideways) continue;
      const wide =
        (holds || overflowX !== "visible") &&
        (line.left < box.left - 1 || line.right > box.right + 1);
      const tall =
        !scrolls &&
        (holds || overflowY !== "visible") &&
        (line.top < box.top - 1 || line.bottom > box.bottom + 1);
      if (wide || tall) {
        faults.push(`“${line.words}” spills out of ${node.className || node.id || node.tagName}`);
        break;
      }
    }
  }

  // A pinned row of buttons, or the player's own place, lies over what scrolls under it.
  const isPinnedOver = (upper, lower, rows) => {
    const row = upper.parent.closest(rows);
    return row && getComputedStyle(row).position === "sticky" && !row.contains(lower.parent);
  };

  // An alert is meant to lie over the table, and is put away with a tap.
  const seen = lines.filter((line) => !line.hidden && !line.parent.closest("#alert"));
  seen.forEach((line, index) => {
    for (const other of seen.slice(index + 1)) {
      if (isPinnedOver(other, line, ".buttons, .places [aria-current]")) continue;
      if (isPinnedOver(line, other, ".places [aria-current]")) continue;
      if (other.parent !== line.parent && overlap(line, other, 1))
        faults.push(`“${line.words}” overlaps “${other.words}”`);
    }
  });
  for (const part of all(".panel, .tools, .bar, .strip, .to-go, #message-text, #failure")) {
    const card = all(".cards .card[data-rank]").find((each) =>
      overlap(each.getBoundingClientRect(), part.getBoundingClientRect(), 1),
    );
    if (card) faults.push(`${part.className || part.id} covers ${card.dataset.card}`);
  }

  // The chain's badge lies on the waste, and on nothing else.
  for (const badge of all("#chain")) {
    const others =
      '[data-pile="tableau"], [data-pile="stock"], .to-go, .strip, .panel, .bar, .tools';
    for (const other of all(others)) {
      if (overlap(badge.getBoundingClientRect(), other.getBoundingClientRect(), 1))
        faults.push(`the chain’s badge covers ${other.dataset.pile ?? other.className}`);
    }
  }

  // Every covered card shows as much as the next, so one stands for all. A Q reaches lowest.
  for (const card of all(".card[data-covered]").slice(0, 1)) {
    const { fontWeight, fontSize, fontFamily, top } = getComputedStyle(card, "::before");
    const pen = document.createElement("canvas").getContext("2d");
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const queen = pen.measureText("Q");
    const baseline =
      (parseFloat(fontSize) + queen.fontBoundingBoxAscent - queen.fontBoundingBoxDescent) / 2;
    const foot = parseFloat(top) + baseline + queen.actualBoundingBoxDescent;
    const cards = [...card.parentElement.children];
    const over = cards[cards.indexOf(card) + 7];
    const strip = over.getBoundingClientRect().top - card.getBoundingClientRect().top;
    if (foot > strip + 1) faults.push(`a covered rank loses ${Math.round(foot - strip)} px`);
  }

  for (const control of all("button:not(.column), a, label")) {
    const { width, height } = control.getBoundingClientRect();
    if (Math.min(width, height) < 43.9)
      faults.push(`${control.textContent.trim() || control.id} is ${width}×${height}`);
  }
  return [...new Set(faults)];
};
