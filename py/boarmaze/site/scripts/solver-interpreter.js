// PyScript's worker takes this module for Pyodide. It starts the real one on our archive of
// bytecode, and tells boot.js what PyScript does not: progress, failure and death.
// The build declares RUNTIME (the runtime's folder) and PLATFORM (what Pyodide was built for) above.

const runtime = new URL(`../${RUNTIME}`, import.meta.url);
const archive = new URL("python.bin", import.meta.url).href;

const report = (news) => postMessage({ boot: news });
const failed = (error) => report({ failure: String(error) });
report({ url: import.meta.url, bytes: Infinity });

// Pyodide avoids wasm-gc on iOS, where it can crash. An iPad calls itself a Mac, and Pyodide knows it
// by its touch points, which a worker cannot see. So here every Mac's Safari counts as an iPad.
if (/Macintosh(?!.*(Chrome|Firefox)\/)/.test(navigator.userAgent)) navigator.maxTouchPoints ??= 5;

// PyScript opens IndexedDB to look for cached packages, and hangs where storage is blocked.
// There are no packages, so this worker gets a database that is always there and always empty.
function succeed(result) {
  const request = { result };
  queueMicrotask(() => request.onsuccess({ target: request }));
  return request;
}
const store = { getAllKeys: () => succeed([]) };
const database = { transaction: () => ({ objectStore: () => store }), close() {} };
Object.defineProperty(self, "indexedDB", { value: { open: () => succeed(database) } });

// A worker that the browser ends says nothing, but its lock is released.
const lock = `boarmaze solver ${Math.random()}`;
navigator.locks
  ?.request(lock, () => new Promise(() => report({ lock })))
  .catch(() => {}); // locks are blocked along with storage

async function count(url, response) {
  const reader = response.body.getReader();
  for (let bytes = 0, part; !(part = await reader.read()).done; ) {
    report({ url, bytes: (bytes += part.value.length) });
  }
}

/** One download, watched: Pyodide answers a failed one with a console warning, and waits. */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: status ${response.status}`);
  count(url, response.clone()).catch(failed);
  return response;
}

async function load(name) {
  const url = new URL(name, runtime).href;
  const module = await import(url);
  report({ url, bytes: Infinity });
  return module;
}

/** A browser compiles while it downloads only under this type, which not every host knows. */
function asWasm(response) {
  const headers = { "Content-Type": "application/wasm" };
  const typed = response.headers.get("Content-Type") === headers["Content-Type"];
  return typed ? response : new Response(response.body, { headers });
}

const unzipped = ({ body }) => new Response(body.pipeThrough(new DecompressionStream("gzip"))).blob();
const reported = (promise) => (promise.catch(failed), promise);

// Everything is asked for at once, and Pyodide's own requests then get these answers.
const wasm = new URL("pyodide.asm.wasm", runtime).href;
const answers = {
  [wasm]: reported(download(wasm).then(asWasm)),
  [archive]: reported(download(archive).then(unzipped).then((blob) => new Response(blob))),
};
const loader = reported(load("pyodide.js"));
const glue = reported(load("pyodide.asm.js"));
self.fetch = (url) => answers[url];
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = (...values) => reported(instantiateStreaming(...values));

export async function loadPyodide(options) {
  const pyodide = await (await loader).loadPyodide({
    ...options,
    indexURL: runtime.href,
    stdLibURL: archive,
    lockFileContents: { info: PLATFORM, packages: {} },
    createPyodideModule: async (settings) => (await glue).default(settings),
  });
  pyodide._api.on_fatal = () => postMessage("dead");
  const run = pyodide.runPython;
  pyodide.runPython = (code) => {
    // Before any script, PyScript writes and compiles its `pyscript` package of helpers. The
    // solver has no use for it, and the archive lacks the modules that it imports.
    if (code.includes("import pyscript as")) return;
    try {
      return run(code);
    } catch (error) {
      failed(error); // PyScript would only log it
      throw error;
    }
  };
  return pyodide;
}
