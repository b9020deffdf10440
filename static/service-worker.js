// Keeps one whole release for offline play. The build puts RELEASE and FILES above this line.

// Cache names are shared by every site on the origin, so ours carry this site's address.
const FAMILY = `gin-rummy:${self.registration.scope}:`;
const CACHE = FAMILY + RELEASE;
const address = (path) => new URL(path, self.registration.scope).href;
const KEPT = new Set(Object.keys(FILES).map(address));

// A file that fails its hash fails the install, and the release before stays in use.
async function install() {
  const responses = await Promise.all(
    Object.entries(FILES).map(async ([path, integrity]) => {
      const get = (cache) => fetch(address(path), { integrity, cache });
      const response = await get("default").catch(() => get("reload"));
      // A fresh response: a browser refuses to open a page that the host had redirected.
      const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
      return [address(path), new Response(await response.blob(), { headers })];
    }),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map(([url, response]) => cache.put(url, response)));
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", () => self.skipWaiting());

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname.replace(/\/$/, "/index.html");
  if (event.request.method !== "GET" || !KEPT.has(url)) return;
  const kept = caches.match(url, { cacheName: CACHE });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
