// Clocks that run inside the page, so that no time is lost between the browser and its driver.
(() => {
  const element = (id) => document.getElementById(id);
  const frame = () => new Promise(requestAnimationFrame);
  const isDone = () => element("result")?.dataset.state === "done";
  const change = (id, what) =>
    new Promise((done) => {
      new MutationObserver((_, observer) => done(observer.disconnect())).observe(element(id), what);
    });

  let address = "";
  addEventListener("pointerdown", () => (address = location.hash), true);

  // `heard` resolves to the time from sending an edit until the worker first speaks of it.
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message?.edit) {
      const sent = performance.now(), { edition } = JSON.parse(message.order);
      probes.heard = new Promise((done) => {
        this.addEventListener("message", function hear({ data }) {
          if (!data.text?.includes(`"edition": ${edition},`)) return;
          this.removeEventListener("message", hear);
          done(performance.now() - sent);
        });
      });
    }
    return postMessage.call(this, message, ...rest);
  };

  window.probes = {
    async settled(andSaved) {
      do await frame();
      while (!isDone() || (andSaved && location.hash === address));
    },

    open: (fragment) =>
      new Promise((done) => {
        addEventListener("hashchange", () => frame().then(done), { once: true });
        location.hash = fragment;
      }),

    point([x, y]) {
      const box = element("board").getBoundingClientRect(), { left, top, cell } = element("board").dataset;
      return [box.left + +left + (x + 0.5) * cell, box.top + +top + (y + 0.5) * cell];
    },

    // `answered` resolves to the frames and time from the next such event until a frame has painted
    // the answer, or has changed the text of the element `id`.
    arm(type, id) {
      probes.answered = new Promise((done) => {
        addEventListener(type, async ({ timeStamp }) => {
          let frames = 0, waiting = true;
          (async () => { while (waiting) await frame(), frames++; })();
          if (id) await change(id, { childList: true });
          else do await change("result", { attributes: true }); while (!isDone());
          waiting = false;
          done([frames, performance.now() - timeStamp]);
        }, { once: true, capture: true });
      });
    },

    // Dijkstra of PathFinding.js: its steps, and its best time of three, so that it is warm and free
    // of garbage collection. A search spoils the grid, so each has a copy, made off the clock.
    peer([rows, start, goal]) {
      const Grid = require("Grid"), DijkstraFinder = require("DijkstraFinder");
      const grid = new Grid(rows.map((row) => [...row].map((cell) => +(cell === "0"))));
      const runs = [1, 2, 3].map(() => {
        const copy = grid.clone(), began = performance.now();
        const route = new DijkstraFinder().findPath(...start, ...goal, copy);
        return [route.length - 1, performance.now() - began];
      });
      return runs.sort((one, other) => one[1] - other[1])[0];
    },
  };
})();
