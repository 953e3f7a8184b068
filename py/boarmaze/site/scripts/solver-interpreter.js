// PyScript's worker takes this module for Pyodide. It starts the real one on our archive of
// bytecode, and tells boot.js what PyScript does not: progress, failure and death.
// The build declares RUNTIME (the runtime's folder) and PLATFORM (what Pyodide was built for) above.

const runtime = new URL(`../${RUNTIME}`, import.meta.url);
const archive = new URL("python.zip", import.meta.url).href;

const report = (news) => postMessage({ boot: news });
const failed = (error) => report({ failure: String(error) });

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

/** Pyodide's own downloads, watched: it answers a failed one with a console warning and waits. */
async function watchedFetch(fetch, url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: status ${response.status}`);
  count(String(url), response.clone()).catch(failed);
  // A browser compiles while downloading only under this type, which not every host knows.
  const type = "application/wasm";
  return String(url).endsWith(".wasm") && response.headers.get("Content-Type") !== type
    ? new Response(response.body, { headers: { "Content-Type": type } })
    : response;
}

function reporting(work) {
  return (...values) => work(...values).catch((error) => (failed(error), Promise.reject(error)));
}

self.fetch = reporting(watchedFetch.bind(null, fetch));
WebAssembly.instantiateStreaming = reporting(WebAssembly.instantiateStreaming);

export async function loadPyodide(options) {
  const glue = import(new URL("pyodide.asm.js", runtime));
  const real = await import(new URL("pyodide.js", runtime));
  const pyodide = await real.loadPyodide({
    ...options,
    indexURL: runtime.href,
    stdLibURL: archive,
    lockFileContents: { info: PLATFORM, packages: {} },
    createPyodideModule: async (settings) => (await glue).default(settings),
  });
  pyodide._api.on_fatal = () => postMessage("dead");
  // Before the worker's script, PyScript writes and compiles its `pyscript` package of helpers for
  // the DOM. The solver has no use for it, and the archive lacks the modules that it imports.
  const run = pyodide.runPythonAsync;
  pyodide.runPythonAsync = async (code) => code.includes("import pyscript as") || run(code);
  return pyodide;
}
