// Runs before each page of a benchmark, and notes when things happen.
window.probe = { longestTask: 0, longest: {}, taps: [] };
{
  const when = (selector) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        resolve(performance.now());
      });
      observer.observe(document, { attributes: true, subtree: true });
    });

  probe.ready = when("html[data-ready]");

  // The longest that a timer is kept waiting. The Long Tasks API misses the work that follows
  // the instantiation of WebAssembly.
  const beat = (last) => {
    const now = performance.now();
    probe.longestTask = Math.max(probe.longestTask, now - last);
    if (!document.documentElement?.hasAttribute("data-ready")) setTimeout(beat, 10, now);
  };
  setTimeout(() => window.timesTasks && beat(performance.now()));

  // An urgent task that is posted in a frame's callback is the first to run once the page has
  // finished making that frame. A message would wait its turn behind Python's.
  const afterFrame = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() =>
        scheduler.postTask(() => resolve(performance.now()), { priority: "user-blocking" }),
      ),
    );

  probe.afterFrame = afterFrame;

  // Presses Draw after each frame that shows it, and gives the time of the frame with the move.
  probe.moved = (async () => {
    const moves = () => document.querySelector("[data-table]")?.dataset.moves;
    do await afterFrame();
    while (window.drawsAtOnce && moves() === undefined);
    for (const before = moves(); window.drawsAtOnce; ) {
      if (moves() === before) document.querySelector("button[data-action=draw]").click();
      const moved = moves() !== before,
        time = await afterFrame();
      if (moved) return time;
    }
  })();

  // A tap lasts from the finger's lift until the first frame after its click has been painted.
  // The game's click comes with the lift, and a plain button's a little later.
  let liftedAt = 0;
  addEventListener("pointerup", ({ timeStamp }) => (liftedAt = timeStamp), true);
  addEventListener("click", async () => probe.taps.push(-liftedAt + (await afterFrame())), true);

  // The time from an action until the frame that shows its whole answer.
  probe.answer = async (action, isWhole) => {
    const start = performance.now();
    action();
    while (!isWhole()) await new Promise((resolve) => setTimeout(resolve, 4));
    return (await afterFrame()) - start;
  };
  probe.keyDown = (key) =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));

  // Presses a key, and gives the time until Python has answered. Meanwhile it notes the
  // longest that anything else would have had to wait, for each key.
  probe.press = async (key) => {
    const { port1, port2 } = new MessageChannel();
    const start = performance.now();
    let last = start;
    probe.keyDown(key);
    do {
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(0);
      });
      probe.longest[key] = Math.max(probe.longest[key] ?? 0, performance.now() - last);
      last = performance.now();
    } while (document.querySelector("[data-thinking]") || localStorage["golf.early"]);
    port1.close();
    return last - start;
  };

  probe.python = async () => {
    const { pyscript } = JSON.parse(document.getElementById("site").textContent);
    const { whenDefined } = await import(new URL(pyscript, location.href));
    return (await whenDefined("py")).interpreter;
  };
}
