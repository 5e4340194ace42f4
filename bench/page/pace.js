// Plays a game at a player's pace. It never polls while it waits, so that it costs no processor.
window.pace = { longestThought: 0 };
{
  const { setTimeout: later } = window;
  const sleep = (time) => new Promise((resolve) => later(resolve, time));

  // Python thinks only in callbacks from timers and message ports, so this times all of it.
  const timed = (callback) =>
    callback?.type
      ? (...values) => {
          const start = performance.now();
          callback(...values);
          pace.longestThought = Math.max(pace.longestThought, performance.now() - start);
        }
      : callback;
  window.setTimeout = (callback, ...values) => later(timed(callback), ...values);
  const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
  Object.defineProperty(MessagePort.prototype, "onmessage", {
    set(callback) {
      set.call(this, timed(callback));
    },
  });

  const { answer } = probe;
  const press = (key) => () => probe.keyDown(key);
  const isAnswered = () => !document.querySelector("[data-thinking]");
  const hasNews = () => JSON.parse(localStorage.golf).table.notes?.news;
  const review = () => document.querySelector("#ending [data-command=review]").click();

  pace.play = async ({ moves, coached, afterDraw, afterPick }) => {
    const times = { hints: [], endings: [] };
    pace.longestThought = 0;
    for (const [at, move] of [...moves].entries()) {
      const beginsTurn = at === 0 || moves[at - 1] === "d";
      await sleep(beginsTurn ? afterDraw : afterPick);
      if (coached && beginsTurn) {
        times.hints.push(await answer(press("h"), isAnswered));
        await sleep(afterPick);
      }
      if (at < moves.length - 1) press(move)();
      else times.endings.push(await answer(press(move), hasNews));
    }
    await sleep(afterDraw);
    if (coached) await answer(review, () => document.querySelector("[data-view=review]"));
    await sleep(afterDraw);
    return { ...times, thoughts: [pace.longestThought] };
  };
}
