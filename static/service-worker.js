// Keeps one whole release for offline play. The build puts RELEASE, FILES and files.js above.

const CACHE = CACHES + RELEASE;
const PAGE = "index.html";

function addressOf(url) {
  const address = url.split("#")[0].replace(HOME, "");
  return ["", PAGE].includes(address.split("?")[0]) ? PAGE : address;
}

async function missing() {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map((request) => addressOf(request.url)));
  return Object.keys(FILES).filter((address) => !kept.has(address));
}

// The browser holds the page under the address by which it was opened, `?lang=fr` and all.
async function openPage() {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  return tabs.find((tab) => addressOf(tab.url) === PAGE)?.url;
}

async function obtain(address) {
  // An earlier release may have the same file, and the runtime seldom changes.
  if (PACKED.test(address)) return (await caches.match(address)) ?? download(address);
  const source = address === PAGE ? await openPage() : address;
  return download(address, { source, integrity: FILES[address] });
}

// Each file is kept as it comes, so that an attempt cut short is not wasted.
async function fetchMissing() {
  const cache = await caches.open(CACHE);
  const keep = async (address) => cache.put(address, await obtain(address));
  const results = await Promise.allSettled((await missing()).map(keep));
  const failure = results.find((result) => result.status === "rejected");
  if (failure) throw failure.reason;
}

// One attempt at a time, so that no file is downloaded twice. Each request gets its own, since the
// one under way may have begun before the network came back.
let filling = Promise.resolve();
const fill = () => (filling = filling.then(fetchMissing, fetchMissing));

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(CACHES) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

// The page hears of a gap at once, since the refill may be slow, or fail.
async function check(tab) {
  async function report() {
    const whole = (await missing()).length === 0;
    tab.postMessage({ release: RELEASE, whole });
    return whole;
  }
  if (!(await report())) await fill().then(report);
}

// A missing or wrong file fails the install, and the release before stays in use.
self.addEventListener("install", (event) => event.waitUntil(fill()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));

self.addEventListener("message", (event) => {
  if (event.data === "check") event.waitUntil(check(event.source));
  // The loaders of earlier releases send this too, so the words cannot change.
  if (event.data === "take over") event.waitUntil(fill().then(() => void self.skipWaiting()));
});

self.addEventListener("fetch", (event) => {
  const address = addressOf(event.request.url);
  // A packed file is kept unpacked. To fetch one is to ask the host, and to import one is not.
  const ours = Object.hasOwn(FILES, address) && (!PACKED.test(address) || event.request.destination === "script");
  if (event.request.method !== "GET" || !ours) return;
  const kept = caches.match(address, { cacheName: CACHE });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
