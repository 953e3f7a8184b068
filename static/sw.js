// Keeps one whole release for use offline. The build declares, above this line:
//   RELEASE  a hash of all its files, which its page holds too
//   HASHED   the files in hashed folders, with their integrity
//   FIXED    the files beside index.html

const scope = registration.scope;
const FAMILY = `boarmaze ${scope} `; // copies under other paths of this host share the cache store
const CACHE = FAMILY + RELEASE;
const PAGE = "index.html";
const LOOPBACK = /(^|\.)localhost$|^127\.[\d.]+$|^\[::1\]$/.test(location.hostname);
const LOOPBACK_SECONDS = 5; // for a server on this machine to answer, before the kept page is shown

const family = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY));
const own = (name) => caches.match(name, { cacheName: CACHE, ignoreVary: true });

/** A hashed file from any release that is still kept: an open tab may be running an older one. */
async function kept(name) {
  for (const cacheName of await family()) {
    const response = await caches.match(name, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

/** Fetch one file, and refuse it unless it belongs to this release. */
async function obtain(name) {
  const integrity = HASHED[name];
  if (integrity) {
    const options = { integrity, cache: "force-cache" };
    return (await kept(name)) ?? fetch(name, options).catch(() => fetch(name, { integrity, cache: "reload" }));
  }
  // Some hosts add to pages, so the page is known by the release that it names, not by its hash.
  const response = await fetch(name, { cache: "no-cache" });
  const body = await response.blob();
  if (!response.ok || (name === PAGE && !(await body.text()).includes(RELEASE))) {
    throw new Error(`${name} is not of release ${RELEASE}`);
  }
  // A copy, since a response that was redirected may not answer a navigation.
  const headers = new Headers(response.headers);
  for (const ofTransfer of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(ofTransfer);
  return new Response(body, { headers });
}

/** Keep each file that the cache lacks, or none if one cannot be had. */
async function fill() {
  const all = [...Object.keys(HASHED), ...FIXED];
  const found = await Promise.all(all.map(own));
  const names = all.filter((_, index) => !found[index]);
  if (!names.length) return;
  const responses = await Promise.all(names.map(obtain));
  const cache = await caches.open(CACHE);
  await Promise.all(names.map((name, index) => cache.put(name, responses[index])));
}

/** Drop the other releases, unless another tab may be running one or an update is under way. */
async function tidy() {
  const tabs = await clients.matchAll({ type: "window" });
  if (tabs.length > 1 || registration.installing || registration.waiting) return;
  await Promise.all((await family()).map((name) => name === CACHE || caches.delete(name)));
}

/** Leave for good if another site now has the page's address, and say whether one has. */
async function giveWay(url, signal) {
  try {
    // "no-cache" would not do: a server may call its older file "not modified".
    const response = await fetch(url, { cache: "reload", mode: "no-cors", signal });
    // A public host's error is an outage. On this machine, it is the next project on the port.
    const text = response.ok || LOOPBACK ? await response.text() : "";
    if (!text || text.includes("window.boarmaze")) return false; // a dropped connection may look empty
  } catch {
    return false; // offline
  }
  await registration.unregister();
  await Promise.all((await family()).map((name) => caches.delete(name)));
  return true;
}

/** A tab has started, and says which release it runs. */
async function greet(tab, running) {
  if (running !== RELEASE) {
    if (await own(PAGE)) tab.postMessage("newer");
  } else if (!(await giveWay(tab.url))) {
    await tidy();
    await fill().catch(() => {}); // offline, or the host has moved on to the next release
  }
}

/** A browser lets a busy worker stay for minutes, so that one is given this release's page too. */
async function takeOver(tab) {
  try {
    for (const name of await family()) {
      if (name !== CACHE) await (await caches.open(name)).put(PAGE, await own(PAGE));
    }
  } finally {
    skipWaiting();
    tab.postMessage("handed over");
  }
}

async function fixed(name, request) {
  if (LOOPBACK && name === PAGE && request.mode === "navigate") {
    await giveWay(request.url, AbortSignal.timeout(LOOPBACK_SECONDS * 1000));
  }
  return own(name);
}

addEventListener("install", (event) => event.waitUntil(fill()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(takeOver(event.source));
  else if (event.data.running) event.waitUntil(greet(event.source, event.data.running));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const name = request.url.slice(scope.length).split(/[?#]/)[0] || PAGE;
  const answer = (found) => event.respondWith(found.then((response) => response ?? fetch(request)));
  if (FIXED.includes(name)) answer(fixed(name, request));
  else if (/^(assets|runtime)-[0-9a-f]+\//.test(name)) answer(kept(name));
});
