// Watches the page's audio, and stands in for a call that interrupts it.
(() => {
  const contexts = [];
  const tones = [];
  const outputs = new Map();
  let isInterrupted = false;

  /** Calls `watch` before each use of a method. */
  function spy(prototype, method, watch) {
    const original = prototype[method];
    prototype[method] = function (...given) {
      watch(this, ...given);
      return original.apply(this, given);
    };
  }
  spy(AudioNode.prototype, "connect", (node, output) => outputs.set(node, output));
  spy(AudioNode.prototype, "disconnect", (node) => outputs.delete(node));
  spy(OscillatorNode.prototype, "start", (node, start) => tones.push({ node, start }));

  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      contexts.push(this);
    }

    resume() {
      const refusal = new DOMException("A call has the audio.", "InvalidStateError");
      return isInterrupted ? Promise.reject(refusal) : super.resume();
    }
  };

  const reachesSpeaker = (node) =>
    node instanceof AudioDestinationNode ||
    (outputs.has(node) && reachesSpeaker(outputs.get(node)));

  window.probe = {
    contexts,
    state: () => contexts.at(-1)?.state,
    /** When each tone that has a way to the speaker starts, in seconds on the audio's clock. */
    starts: () => tones.filter(({ node }) => reachesSpeaker(node)).map(({ start }) => start),
    forget: () => tones.splice(0).length,
    interrupt() {
      isInterrupted = true;
      return contexts.at(-1).suspend();
    },
    endInterruption() {
      isInterrupted = false;
      const audio = contexts.at(-1);
      audio.resume();
      // The page's own listener was added first, so it has run by the time that this one does.
      return new Promise((done) => {
        audio.addEventListener("statechange", () => audio.state === "running" && done());
      });
    },
  };
})();
