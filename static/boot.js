// Starts and watches what Python cannot watch for itself: its own download, the solver's worker and
// the service worker. The build inlines this file, so it runs even if nothing else arrives.
(() => {
  "use strict";

  const STALL_SECONDS = 30; // of start-up without one new byte or step
  const QUICK_DEATHS = 3; // in a row, after which the solver is not restarted
  const QUICK_SECONDS = 10; // a worker that lived longer than this starts the count afresh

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
      stalled: "読み込みが {seconds} 秒間止まっています。接続を確かめてから再読み込みしてください。",
      crashed: "起動中にエラーが起きました: {error}。再読み込みするか、最新のブラウザーでお試しください。",
      deaths: "ソルバーが続けて停止しました。メモリー不足かもしれません。ほかのタブを閉じるか盤面を小さくしてから、再読み込みしてください。",
    },
  };

  const root = document.documentElement;
  const element = (id) => document.getElementById(id);
  const when = (target, type) => new Promise((done) => target.addEventListener(type, done, { once: true }));
  const parsed = document.readyState === "loading" ? when(document, "readystatechange") : Promise.resolve();

  /** The assets' folder, and the sizes of the files that the page and the solver start from. */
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

  /** Start-up has moved on: put off the watchdog, and take back its alarm if it was raised. */
  function advance() {
    if (fault && fault !== "stalled") return;
    if (fault) clearFault();
    clearTimeout(watchdog);
    watchdog = setTimeout(() => showFault("stalled", { seconds: STALL_SECONDS }), STALL_SECONDS * 1000);
  }

  function noteBytes(url, bytes) {
    arrived.set(url, bytes);
    let done = 0;
    let total = 0;
    for (const [name, size] of Object.entries({ ...release.page, ...release.solver })) {
      if (name in release.solver && name.endsWith(".js")) continue; // imports report no progress
      done += Math.min(size, arrived.get(new URL(name, location).href) ?? 0);
      total += size;
    }
    if (element("loading")) element("loading").value = done / total;
    advance();
  }

  async function showFault(cause, values = {}) {
    if (fault && fault !== "stalled") return; // the first cause is the true one
    fault = cause;
    clearTimeout(watchdog);
    await parsed;
    const texts = TEXTS[root.lang] ?? TEXTS.en;
    element("fault-text").textContent = texts[cause].replace(/\{(\w+)\}/g, (_, name) => values[name]);
    element("fault-retry").textContent = texts.reload;
    element("fault-retry").onclick = applyUpdate;
    element("fault").hidden = false;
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
    const file = url.split("/").pop();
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

  /** Browsers do not say why a script failed to load, so ask for the files again and look. */
  let diagnosis = null;
  function fail(error) {
    console.error(error);
    diagnosis ??= (async () => {
      const files = Object.entries(page ? release.solver : release.page);
      const findings = await Promise.all(files.map(([url, size]) => examine(url, size)));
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

  // ---- Offline, and new releases

  let registration = null;

  async function keepOffline() {
    try {
      if (!registration) {
        registration = await navigator.serviceWorker.register("sw.js");
        const offer = () => registration.waiting && registration.active && dispatchEvent(new Event("boarmaze:update"));
        const follow = () => registration.installing?.addEventListener("statechange", offer);
        registration.addEventListener("updatefound", follow);
        follow();
        offer();
        registration.active?.postMessage("tidy");
      }
    } catch {
      // No service workers here (plain HTTP, a private window, a sandbox): the page works online.
    }
  }

  /** Reload, into the waiting release if there is one. Other tabs carry on with their own. */
  async function applyUpdate() {
    try {
      const { waiting } = await navigator.serviceWorker.getRegistration();
      waiting.postMessage("take over");
      await Promise.race([when(navigator.serviceWorker, "controllerchange"), new Promise((done) => setTimeout(done, 3000))]);
    } catch {
      // Nothing waits.
    }
    location.reload();
  }

  // ---- Start

  function connect(onReady, onMessage, onDeath, onFault) {
    page = { onReady, onMessage, onDeath, onFault };
    // Only now, so that the solver's 4 MB never compete with what the page needs to draw.
    if (!fault || fault === "stalled") startSolver().catch(fail);
    else onFault(true);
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
  const startup = { download, fail, scriptsRun: when(document, "DOMContentLoaded") };
  window.boarmaze = { assets: release?.assets, connect, translations, applyUpdate, startup };

  if (!release) showFault("unbuilt");
  else if (location.protocol === "file:") showFault("file");
  else if (typeof WebAssembly !== "object") showFault("wasm");
  else {
    watchPageFiles();
    if (root.lang !== "en") translations(root.lang);
  }
})();
