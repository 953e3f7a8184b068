// Keeps one whole release for use offline. The build declares, above this line:
//   RELEASE  a hash of all its files      HASHED  the files in hashed folders, with their integrity
//   ASSETS   its assets' folder           FIXED   the files beside index.html

const scope = registration.scope;
const FAMILY = `boarmaze ${scope} `; // copies under other paths of this host share the cache store
const CACHE = FAMILY + RELEASE;

/** Fetch one file, and refuse it unless it belongs to this release. */
async function obtain(name) {
  const integrity = HASHED[name];
  if (integrity) {
    const options = { integrity, cache: "force-cache" };
    return (await kept(name)) ?? fetch(name, options).catch(() => fetch(name, { integrity, cache: "reload" }));
  }
  // Some hosts add to pages, so the page is known by the assets that it names, not by a hash.
  const response = await fetch(name, { cache: "no-cache" });
  const body = await response.blob();
  if (!response.ok || (name === "index.html" && !(await body.text()).includes(ASSETS))) {
    throw new Error(`${name} is not of release ${RELEASE}`);
  }
  // A copy, since a response that was redirected may not answer a navigation.
  return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") } });
}

async function install() {
  const names = [...Object.keys(HASHED), ...FIXED];
  const responses = await Promise.all(names.map(obtain));
  const cache = await caches.open(CACHE);
  await Promise.all(names.map((name, index) => cache.put(name, responses[index])));
}

const family = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY));

/** A hashed file from any release that is still kept: an open tab may be running an older one. */
async function kept(url) {
  for (const cacheName of await family()) {
    const response = await caches.match(url, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

/** Drop the other releases, when the tab that asks is the only one and no update is under way. */
async function tidy() {
  const tabs = await clients.matchAll({ type: "window" });
  if (tabs.length > 1 || registration.installing || registration.waiting) return;
  await Promise.all((await family()).map((name) => name === CACHE || caches.delete(name)));
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(skipWaiting());
  if (event.data === "tidy") event.waitUntil(tidy());
});

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const name = request.url.slice(scope.length).split(/[?#]/)[0] || "index.html";
  const answer = (found) => event.respondWith(found.then((response) => response ?? fetch(request)));
  if (FIXED.includes(name)) answer(caches.match(name, { cacheName: CACHE }));
  else if (/^(assets|runtime)-[0-9a-f]+\//.test(name)) answer(kept(name));
});
