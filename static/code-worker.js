// Runs a learner's search once, in a Pyodide of its own. The page then ends this worker.
// solver-interpreter.js starts Pyodide, and reports a failure to start as `{boot: {failure}}`.
import { loadPyodide } from "./solver-interpreter.js";

const MEMORY_BYTES = 256 << 20;
const PAGE_BYTES = 1 << 16;
const BEYOND_THE_WORKER = [
  [self, "caches indexedDB fetch XMLHttpRequest WebSocket WebSocketStream WebTransport EventSource"],
  [self, "Worker BroadcastChannel Notification importScripts webkitRequestFileSystem webkitRequestFileSystemSync"],
  [navigator, "storage storageBuckets locks serviceWorker"],
];

// Python raises MemoryError when its heap cannot grow.
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * PAGE_BYTES > MEMORY_BYTES) throw new RangeError("No more memory");
  return grow.call(this, pages);
};

function shutIn() {
  for (const [owner, names] of BEYOND_THE_WORKER) {
    for (let holder = owner; holder; holder = Object.getPrototypeOf(holder)) {
      for (const name of names.split(" ")) Reflect.deleteProperty(holder, name);
    }
  }
}

const tell = (kind, text) => postMessage({ kind, text });

loadPyodide({ jsglobals: {} })
  .then((pyodide) => {
    const { attempt } = pyodide.pyimport("boarmaze.service.sandbox");
    shutIn();
    onmessage = ({ data }) => {
      try {
        const [text, recording] = attempt(data, tell);
        postMessage({ kind: "report", text, file: new Blob([recording]) });
      } catch {
        tell("dead", "");
      }
    };
    tell("ready", "");
  })
  .catch((error) => postMessage({ boot: { failure: String(error) } }));
