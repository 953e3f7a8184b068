// Starts and watches what Python cannot watch for itself: its own download, the solver's worker and
// the service worker. The build inlines this file, so it runs even if nothing else arrives.
(() => {
  "use strict";

  const STALL_SECONDS = 30; // of start-up without one new byte or step
  const QUICK_DEATHS = 3; // in a row, after which the solver is not restarted
  const QUICK_SECONDS = 10; // a worker that lived longer than this starts the count afresh
  const HANDOVER_SECONDS = 3; // for the old service worker to stop, before reloading past it

  const TEXTS = {
    en: {
      pageDown: "The page could not start",
      reload: "Reload",
      unbuilt: "This is the source of the page, which has to be built. Run “python3 py/run.py serve” and open the address that it prints.",
      file: "A browser cannot run this page from a file. Run “boarmaze serve”, or put this folder on a web server.",
      wasm: "This page needs WebAssembly, which this browser lacks or has switched off. Switch it on, or use another browser.",
      missing: "The server did not send {file} (status {status}). Reload. If this is your site, upload the whole folder again.",
      type: "The server sends {file} with the wrong type ({type}). If this is your site, set that file's type to {wanted}.",
      network: "The download of {file} failed or was cut off. Check your connection, then reload.",
      damaged: "The file {file} arrived incomplete or changed. Reload. If this is your site, upload the whole folder again.",
      slash: "The server drops the last “/” from this page's address, so the page cannot find its files. If this is your site, set the server to keep the “/” of {folder}.",
      slow: "Still waiting for {file}. The connection is slow, or has stopped. You can keep waiting, or check your connection and reload.",
      stalled: "Loading has made no progress for {seconds} seconds. Check your connection, then reload.",
      crashed: "Start-up ended with an error: {error}. Reload, or try an up-to-date browser.",
      deaths: "The solver stopped several times in a row, perhaps for lack of memory. Close other tabs or make the board smaller, then reload.",
    },
    ja: {
      pageDown: "ページを起動できませんでした",
      reload: "再読み込み",
      unbuilt: "これはビルド前のソースです。「python3 py/run.py serve」を実行し、表示されたアドレスを開いてください。",
      file: "このページはファイルから直接は開けません。「boarmaze serve」を実行するか、このフォルダーをウェブサーバーに置いてください。",
      wasm: "このページには WebAssembly が必要ですが、このブラウザーでは使えません。設定で有効にするか、別のブラウザーをお使いください。",
      missing: "サーバーから {file} を取得できませんでした（ステータス {status}）。再読み込みしてください。サイトの管理者は、フォルダー全体をアップロードし直してください。",
      type: "サーバーが {file} を誤った種類（{type}）で送っています。サイトの管理者は、このファイルの種類を {wanted} に設定してください。",
      network: "{file} のダウンロードに失敗したか、途中で切れました。接続を確かめてから再読み込みしてください。",
      damaged: "{file} が欠けているか、書き換えられています。再読み込みしてください。サイトの管理者は、フォルダー全体をアップロードし直してください。",
      slash: "サーバーがアドレス末尾の「/」を取り除くため、ページがファイルを見つけられません。サイトの管理者は、{folder} の「/」を残すようにサーバーを設定してください。",
      slow: "{file} の到着を待っています。接続が遅いか、止まっています。このまま待つか、接続を確かめてから再読み込みしてください。",
      stalled: "読み込みが {seconds} 秒間止まっています。接続を確かめてから再読み込みしてください。",
      crashed: "起動中にエラーが起きました: {error}。再読み込みするか、最新のブラウザーでお試しください。",
      deaths: "ソルバーが続けて停止しました。メモリー不足かもしれません。ほかのタブを閉じるか盤面を小さくしてから、再読み込みしてください。",
    },
  };

  const root = document.documentElement;
  const element = (id) => document.getElementById(id);
  const when = (target, type) => new Promise((done) => target.addEventListener(type, done, { once: true }));
  const parsed = document.readyState === "loading" ? when(document, "readystatechange") : Promise.resolve();

  /** Its id, its assets' folder, and the sizes of the files that the page and the solver start from. */
  const release = JSON.parse(element("release")?.textContent ?? "null");
  let page = null; // the page's callbacks, once it has connected

  // ---- Language

  function firstLanguage() {
    const wishes = navigator.languages.map((tag) => tag.split("-")[0]);
    try {
      wishes.unshift(localStorage.getItem("boarmaze.language"));
    } catch {
      // Storage is blocked.
    }
    return wishes.find((language) => Object.hasOwn(TEXTS, language)) ?? "en";
  }

  async function download(url) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: status ${response.status}`);
    return response.text();
  }

  const fetched = new Map();
  function translations(language) {
    if (!fetched.has(language)) {
      const url = `${release.assets}lang/${language}.json`;
      const late = new Promise((_, giveUp) => setTimeout(giveUp, STALL_SECONDS * 500));
      const forget = () => (fetched.delete(language), null);
      fetched.set(language, Promise.race([download(url), late]).catch(forget));
    }
    return fetched.get(language);
  }

  // ---- Progress and faults

  const arrived = new Map(); // bytes so far, by URL
  let watchdog = null;
  let fault = null;

  const hasFailed = () => fault && fault !== "slow" && fault !== "stalled"; // those two may pass
  const awaitedFiles = () => Object.entries(page ? release.solver : release.page);
  const bytesOf = (name) => arrived.get(new URL(name, location).href) ?? 0;
  const fileName = (url) => url.split("/").pop();

  /** Only the worker's own downloads count their bytes. Of the rest, a browser tells just the end. */
  const isCounted = (name) => name in release.solver && !name.endsWith(".js");

  function raiseAlarm() {
    const unseen = awaitedFiles().find(([name]) => !isCounted(name) && !bytesOf(name));
    if (unseen) showFault("slow", { file: fileName(unseen[0]) });
    else showFault("stalled", { seconds: STALL_SECONDS });
  }

  /** Start-up has moved on: put off the watchdog, and take back its alarm if it was raised. */
  function advance() {
    if (hasFailed()) return;
    if (fault) clearFault();
    clearTimeout(watchdog);
    watchdog = setTimeout(raiseAlarm, STALL_SECONDS * 1000);
  }

  function noteBytes(url, bytes) {
    arrived.set(url, bytes);
    let done = 0;
    let total = 0;
    for (const [name, size] of Object.entries({ ...release.page, ...release.solver })) {
      if (name in release.solver && !isCounted(name)) continue;
      done += Math.min(size, bytesOf(name));
      total += size;
    }
    for (const bar of document.querySelectorAll("progress.download")) bar.value = done / total;
    advance();
  }

  async function showFault(cause, values = {}) {
    if (hasFailed()) return; // the first cause is the true one
    fault = cause;
    clearTimeout(watchdog);
    await parsed;
    if (fault !== cause) return;
    const texts = TEXTS[root.lang] ?? TEXTS.en;
    element("fault-text").textContent = texts[cause].replace(/\{(\w+)\}/g, (_, name) => values[name]);
    element("fault-retry").textContent = texts.reload;
    element("fault-retry").onclick = applyUpdate;
    element("fault").hidden = false;
    if (cause === "slow") return;
    element("loading").hidden = true;
    if (page) return page.onFault(true);
    element("headline").textContent = texts.pageDown;
    element("detail").textContent = "";
    element("result").dataset.state = "error";
  }

  function clearFault() {
    fault = null;
    element("fault").hidden = true;
    element("loading").hidden = false;
    if (page) page.onFault(false);
    else element("result").dataset.state = "loading";
  }

  /** What is wrong with one file, as a cause and its values, or null. */
  async function examine(url, size) {
    const file = fileName(url);
    const wanted = { js: "text/javascript", css: "text/css" }[file.split(".").pop()];
    try {
      // "reload" also replaces a bad copy in the browser's cache, so that reloading can help.
      const response = await fetch(url, { cache: "reload" });
      const type = response.headers.get("Content-Type") ?? "";
      if (!response.ok) return ["missing", { file, status: response.status }];
      if (wanted && !type.includes(wanted.split("/")[1])) return ["type", { file, type, wanted }];
      return (await response.arrayBuffer()).byteLength === size ? null : ["damaged", { file }];
    } catch {
      return ["network", { file }];
    }
  }

  /** Sent as /maze, the page looks for its files beside its folder. Go to /maze/, if the host lets us. */
  async function mendAddress() {
    const folder = `${location.origin}${location.pathname}/`;
    const [[name, size]] = Object.entries(release.page);
    if (folder.endsWith("//") || (await examine(folder + name, size))) return null;
    const response = await fetch(folder).catch(() => null);
    if (!response?.ok || response.redirected) return ["slash", { folder }];
    location.replace(folder + location.search + location.hash);
    return new Promise(() => {}); // there is nothing to report
  }

  /** Browsers do not say why a script failed to load, so ask for the files again and look. */
  let diagnosis = null;
  function fail(error) {
    console.error(error);
    diagnosis ??= (async () => {
      const files = awaitedFiles();
      const findings = await Promise.all([mendAddress(), ...files.map(([url, size]) => examine(url, size))]);
      const lastLine = String(error).trim().split("\n").pop();
      showFault(...(findings.find(Boolean) ?? ["crashed", { error: lastLine }]));
    })();
  }

  // ---- The solver's worker

  let deaths = 0;

  async function startSolver() {
    advance();
    const { hooks } = await import(element("pyscript").src);
    const script = document.createElement("script");
    hooks.main.onWorker.add(function take(_, worker) {
      hooks.main.onWorker.delete(take);
      watch(worker, script);
    });
    script.type = "py";
    script.setAttribute("worker", "");
    script.setAttribute("async", "false");
    script.textContent = "from polyscript import xworker\nimport worker\nworker.serve(xworker)";
    document.body.append(script);
  }

  function watch(worker, script) {
    let readyAt = null;
    let ended = false;

    function end(error) {
      if (ended) return;
      ended = true;
      worker.terminate();
      script.remove();
      if (readyAt === null) return fail(error);
      deaths = performance.now() - readyAt < QUICK_SECONDS * 1000 ? deaths + 1 : 1;
      page.onDeath();
      if (deaths >= QUICK_DEATHS) showFault("deaths");
      else startSolver();
    }

    function ready() {
      readyAt = performance.now();
      if (fault) clearFault();
      clearTimeout(watchdog);
      element("loading").hidden = true;
      page.onReady(worker);
      setTimeout(keepOffline, 500); // after the first answer, which has the better claim to the time
    }

    function hear({ url, bytes, failure, lock }) {
      if (failure) end(failure);
      else if (lock) navigator.locks.request(lock, () => end("The worker was closed"));
      else if (readyAt === null) noteBytes(url, bytes);
    }

    worker.addEventListener("message", ({ data }) => {
      if (ended) return;
      if (data === "ready") ready();
      else if (data === "dead") end("The worker died");
      else if (data?.boot) hear(data.boot);
      else page.onMessage(data);
    });
    worker.addEventListener("error", (event) => end(event.message ?? "The worker could not be made"));
    // PyScript counts a worker as ready even if its script raised, so only the handshake counts.
    worker.ready.then(() => readyAt === null && end("The solver did not answer"), end);
  }

  // ---- A learner's own search

  const asset = (name) => new URL(release.assets + name, location).href;
  const loadEditor = () => import(asset("code-editor.js")).catch(() => null);
  const loadQr = () => import(asset("qr.js")).catch(() => null);

  /** Only a worker that is made from a blob falls under the page's policy. */
  let sandboxUrl = null;
  function newSandbox() {
    const script = `import ${JSON.stringify(asset("code-worker.js"))};`;
    sandboxUrl ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    return new Worker(sandboxUrl, { type: "module" });
  }

  // ---- Offline, and new releases

  let registration = null;

  async function keepOffline() {
    try {
      if (registration) return;
      const workers = navigator.serviceWorker;
      registration = await workers.register("sw.js");
      // The newest worker answers if this tab is behind it, and otherwise looks after its cache.
      const greet = () => (registration.waiting ?? workers.controller)?.postMessage({ running: release.id });
      const follow = () => registration.installing?.addEventListener("statechange", greet);
      workers.addEventListener("message", ({ data }) => data === "newer" && dispatchEvent(new Event("boarmaze:update")));
      workers.addEventListener("controllerchange", greet);
      registration.addEventListener("updatefound", follow);
      follow();
      greet();
    } catch {
      // No service workers here (plain HTTP, a private window, a sandbox): the page works online.
    }
  }

  /** Reload, into the waiting release if there is one. Other tabs carry on with their own. */
  async function applyUpdate() {
    try {
      const { waiting } = await navigator.serviceWorker.getRegistration();
      waiting.postMessage("take over");
      await new Promise((done) => {
        waiting.addEventListener("statechange", done);
        // From then on either worker gives the new page, but a request now would put off the change.
        const handedOver = ({ data }) => data === "handed over" && setTimeout(done, HANDOVER_SECONDS * 1000);
        navigator.serviceWorker.addEventListener("message", handedOver);
      });
    } catch {
      // Nothing waits.
    }
    location.reload();
  }

  // ---- Start

  function connect(onReady, onMessage, onDeath, onFault) {
    page = { onReady, onMessage, onDeath, onFault };
    // Only now, so that the solver's 4 MB never compete with what the page needs to draw.
    if (!hasFailed()) startSolver().catch(fail);
    else onFault(true);
  }

  function hasRules({ sheet }) {
    try {
      return sheet.cssRules.length > 0;
    } catch {
      return false; // there is no sheet, or the browser has refused it
    }
  }

  /** Resolves once they have all ended. The page reads its colours from them, and WebKit does not wait. */
  function watchStyleSheets() {
    const waiting = new Set(Object.keys(release?.page ?? {}).filter((name) => name.endsWith(".css")));
    return new Promise((done) => {
      function ended({ target }) {
        if (!waiting.delete(target.getAttribute?.("href"))) return;
        // One of the wrong type may "load" all the same, with no rules.
        if (!hasRules(target)) fail(`${target.href} did not load`);
        if (!waiting.size) done();
      }
      for (const type of ["load", "error"]) document.addEventListener(type, ended, true);
    });
  }

  function watchPageFiles() {
    const isNeeded = (url) => Object.keys(release.page).some((name) => url?.endsWith(name));
    // A script that throws has arrived whole, as PyScript has when it finds IndexedDB blocked.
    const onError = ({ target, filename, error }) => {
      const url = error instanceof SyntaxError ? filename : (target.src ?? target.href);
      if (!page && isNeeded(url)) fail(`${url} did not load`);
    };
    addEventListener("error", onError, true);
    // PyScript imports these too, but does not catch one that fails to parse.
    const modules = () => [...document.querySelectorAll("link[rel=modulepreload]")];
    parsed.then(() => Promise.all(modules().map(({ href }) => import(href)))).catch(fail);
    new PerformanceObserver((list) => {
      for (const { name } of list.getEntries()) if (!page && isNeeded(name)) noteBytes(name, Infinity);
    }).observe({ type: "resource", buffered: true });
    advance();
  }

  root.lang = firstLanguage();
  const prepared = Promise.all([when(document, "DOMContentLoaded"), watchStyleSheets()]);
  // Without one of its files the page stays unstarted, or it would write over the fault.
  const scriptsRun = prepared.then(() => diagnosis && new Promise(() => {}));
  const startup = { download, fail, scriptsRun };
  window.boarmaze = { assets: release?.assets, connect, translations, applyUpdate, loadEditor, loadQr, newSandbox, startup };

  if (!release) showFault("unbuilt");
  else if (location.protocol === "file:") showFault("file");
  else if (typeof WebAssembly !== "object") showFault("wasm");
  else {
    watchPageFiles();
    if (root.lang !== "en") translations(root.lang);
  }
})();
