// PyScript takes this module for MicroPython. It starts the real one and writes the page's modules
// into it from two downloads, which spares a request for each, or a 70 kB library to unzip them.
// The build declares RUNTIME (the runtime's folder) above.
const runtime = new URL(`../${RUNTIME}`, import.meta.url);
const { download, scriptsRun, fail } = window.boarmaze.startup;

export async function loadMicroPython(options) {
  const url = new URL("micropython.wasm", runtime).href;
  // The heap grows, but refuses the first request that is larger than all of it, as the largest
  // board's link would be at the default of 1 MiB.
  const settings = { ...options, url, heapsize: 6 << 20 };
  const [interpreter, modules] = await Promise.all([
    import(new URL("micropython.js", runtime)).then((real) => real.loadMicroPython(settings)),
    download(new URL("page.json", import.meta.url)).then(JSON.parse),
    scriptsRun,
  ]).catch((error) => {
    fail(error);
    throw error;
  });
  function install(files) {
    for (const [path, text] of Object.entries(files)) {
      if (path.endsWith(".css")) {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(text);
        document.adoptedStyleSheets.push(sheet);
      } else {
        interpreter.FS.mkdirTree(`/${path.slice(0, path.lastIndexOf("/"))}`);
        interpreter.FS.writeFile(`/${path}`, new TextEncoder().encode(text));
      }
    }
  }
  install(modules);
  let later = null;
  // Resolves to whether the rest of the page has arrived. After a failure, it tries again.
  window.boarmaze.loadLater = () =>
    (later ??= download(new URL("later.json", import.meta.url))
      .then(JSON.parse)
      .then(install)
      .then(() => true, () => ((later = null), false)));
  const run = interpreter.runPython;
  interpreter.runPython = (code) => {
    // Before any script, PyScript writes and compiles its `pyscript` package of helpers. The page
    // uses `js` directly, so that would be a quarter of its start-up spent on nothing.
    if (code.includes("import pyscript as")) return;
    try {
      return run(code);
    } catch (error) {
      fail(error); // PyScript would only log it
      throw error;
    }
  };
  return interpreter;
}
