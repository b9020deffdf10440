// Starts Python, and says why when it cannot. A classic script, so that it also runs from disk.
"use strict";

(() => {
  const find = (selector) => document.querySelector(selector);
  const loading = () => document.body.dataset.phase === "loading";
  const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
  const embedded = Boolean(globalThis.ginRummyEmbedded);
  const CONFIG = "pyscript.toml";
  const PYSCRIPT = "static/runtime/pyscript/core.js";
  const PYODIDE = "static/runtime/pyodide/";
  const WASM = `${PYODIDE}pyodide.asm.wasm`;
  const COURTS = "static/courts.css";
  const GAME = "static/gin.zip";
  const PART = /^static\/gin\.zip\.(\d+)\.(\w+)\./;

  function saved(name) {
    try {
      return JSON.parse(localStorage.getItem(`gin-rummy:${name}`));
    } catch {
      return null; // Nothing is saved, or Python will report what is wrong with it.
    }
  }

  function hasSaves() {
    try {
      return Object.keys(localStorage).some((key) => key.startsWith("gin-rummy:"));
    } catch {
      return false;
    }
  }

  // The languages are those that the build has written into the page.
  function chooseLanguage() {
    const known = [...document.querySelectorAll("[data-language]")].map(({ lang }) => lang);
    const asked = new URLSearchParams(location.search).get("lang");
    const wishes = [asked, saved("settings")?.language, ...navigator.languages];
    const codes = wishes.map((wish) => String(wish).toLowerCase().match(/[a-z]*/)[0]);
    return codes.find((code) => known.includes(code)) ?? document.documentElement.lang;
  }

  function showLanguage() {
    const { lang } = document.documentElement;
    for (const part of document.querySelectorAll("[data-language]")) part.hidden = part.lang !== lang;
    const option = find(`option[lang=${lang}]`);
    if (!option) return;
    find("meta[name=description]").content = option.dataset.description;
    find("link[rel=manifest]")?.setAttribute("href", option.dataset.manifest);
  }

  // A link to a deal names its game after the #, and any other address before it.
  function showHelp() {
    const fields = location.hash.includes("deal=") ? location.hash.slice(1) : location.search;
    const help = find(`[data-help="${CSS.escape(new URLSearchParams(fields).get("game")?.toLowerCase().replace("ó", "o"))}"]`);
    if (help) for (const part of help.parentElement.children) part.hidden = part !== help;
  }

  // As the player last chose, so that the table does not change colour when Python starts.
  function dress() {
    for (const look of ["text_size", "theme", "felt", "card_back"]) {
      document.documentElement.setAttribute(`data-${look.replace("_", "-")}`, saved("settings")?.[look] ?? "");
    }
    find("meta[name=theme-color]").content = getComputedStyle(document.documentElement).backgroundColor;
  }

  function fail(cause, detail = "") {
    if (!loading()) return;
    document.body.dataset.phase = "failed";
    find("#failure").hidden = find(`[data-cause=${cause}]`).hidden = false;
    find("#failure-detail").textContent = detail;
  }

  // Errors are in English, whatever the player's language, so only the console gets them.
  function failFor(error) {
    if (error instanceof FileError) fail("file", error.message);
    else fail("python");
  }

  function stopFor(error) {
    console.error(error);
    failFor(error);
  }

  // The browser does not say why a script or a stylesheet failed, so the host is asked again.
  async function blame(address) {
    await download(address);
    throw new FileError(address, {});
  }

  function hasRules(link) {
    try {
      return link.sheet.cssRules.length > 0;
    } catch {
      return false; // Browsers hide a sheet that failed, each in its own way.
    }
  }

  async function checkStylesheets() {
    const links = [...document.querySelectorAll("link[rel=stylesheet]")];
    // WebKit may run this script while some are still on their way.
    if (!links.every(hasRules) && document.readyState !== "complete") {
      await new Promise((loaded) => addEventListener("load", loaded));
    }
    const failed = links.find((link) => !hasRules(link));
    if (failed) await blame(failed.getAttribute("href"));
  }

  // PyScript would ask for its modules one after another, and carry on without some.
  function preload(href) {
    const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href });
    if (!link.relList.supports("modulepreload")) return; // Safari 16 would never answer.
    const loaded = new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
    document.head.append(link);
    return loaded.catch(() => blame(href));
  }

  // Gives a function from a packed file's address to its response. What is downloaded goes into the
  // offline copy, so that the service worker need not download it again.
  function unpacker(sizes, awaited, cacheName) {
    const total = (bytes) => awaited.reduce((sum, address) => sum + (bytes[address] ?? 0), 0);
    const progress = Object.assign(find("#downloaded"), { max: total(sizes) });
    const received = {};
    const opened = (async () => cacheName && caches.open(cacheName))(); // Blocked storage throws at once.
    const inCache = (use) => opened.then((cache) => cache && use(cache)).catch(console.warn);
    return async (address) => {
      function onProgress(bytes) {
        received[address] = bytes;
        progress.value = total(received);
      }
      let response = await inCache((cache) => cache.match(address));
      if (!response) {
        response = await download(address, { onProgress });
        const copy = response.clone();
        await inCache((cache) => cache.put(address, copy));
      }
      onProgress(sizes[address]);
      return response;
    };
  }

  // The game's archive comes in parts, each named for its offset. Gives a function that fills in
  // some more of them, and gives the archive as it then stands.
  function assembler(unpack) {
    const parts = new Map();
    return async (addresses) => {
      const add = async (address) => parts.set(+address.match(PART)[1], await (await unpack(address)).arrayBuffer());
      await Promise.all(addresses.map(add));
      const archive = new Uint8Array(Math.max(...[...parts].map(([at, part]) => at + part.byteLength)));
      for (const [at, part] of parts) archive.set(new Uint8Array(part), at);
      return archive;
    };
  }

  // A newcomer's table needs one game in one language. A link or a save may need anything.
  function mayWait(address) {
    const part = address.match(PART)?.[2];
    const needed = [undefined, "table", find("[data-help]:not([hidden])").dataset.help, document.documentElement.lang];
    return !(embedded || location.hash || history.state || hasSaves() || needed.includes(part));
  }

  // The runtime comes first, so that Python boots while the game is still on its way.
  function unpackAll(addresses, unpack, assemble, later) {
    const isRuntime = (address) => address.startsWith(PYODIDE) || address.startsWith(CONFIG);
    const files = new Map(addresses.filter(isRuntime).map((address) => [plainPath(address), unpack(address)]));
    // The game waits for every other file, so that it never starts behind the failure screen.
    const game = Promise.all(files.values()).then(async () => {
      const courts = unpack(addresses.find((address) => address.startsWith(COURTS))).then(addCourts);
      const [archive] = await Promise.all([assemble(addresses.filter((address) => PART.test(address))), courts]);
      // A link may have been followed meanwhile, or another tab may have saved a game.
      return new Response(later.every(mayWait) ? archive : await assemble(later));
    });
    game.catch(stopFor);
    return files.set(GAME, game);
  }

  // PyScript and Pyodide fetch their files by the plain paths, once each.
  function answerFetches(take) {
    const realFetch = fetch;
    globalThis.fetch = async (resource, options) => {
      const url = new URL(resource.url ?? resource, HOME);
      return take(url.href.replace(HOME, "")) ?? realFetch(resource, options);
    };
  }

  // Python boots while PyScript is still loading, which then has only its streams to give it.
  async function bootPyodide(addresses, take) {
    async function importUnpacked(name) {
      const response = await take(PYODIDE + name);
      async function fromBlob() {
        const url = URL.createObjectURL(await response.blob());
        return import(url).finally(() => URL.revokeObjectURL(url));
      }
      // The browser keeps the compiled code of a script that the service worker hands it.
      const address = addresses.find((address) => plainPath(address) === PYODIDE + name);
      return !embedded && navigator.serviceWorker?.controller ? import(HOME + address).catch(fromBlob) : fromBlob();
    }
    const modules = ["pyodide.mjs", "pyodide.asm.mjs"].map(importUnpacked);
    const [{ loadPyodide, version }, { default: createPyodideModule }] = await Promise.all(modules);
    const booted = loadPyodide({ indexURL: HOME + PYODIDE, createPyodideModule });
    booted.catch(stopFor);
    async function handOver({ stdout, stderr }) {
      const pyodide = await booted;
      pyodide.setStdout({ batched: stdout });
      pyodide.setStderr({ batched: stderr });
      return pyodide;
    }
    return { version, loadPyodide: handOver };
  }

  // Pyodide's WebAssembly is compiled while its scripts are still loading, and handed over when it
  // asks. If the browser refuses it, Pyodide would only log that, and wait for ever.
  function compileAhead(response) {
    const compiled = WebAssembly.compileStreaming(response);
    compiled.catch(stopFor);
    WebAssembly.instantiateStreaming = (_, imports) => {
      const instantiate = async (module) => ({ module, instance: await WebAssembly.instantiate(module, imports) });
      const pending = compiled.then(instantiate);
      pending.catch(stopFor);
      return pending;
    };
  }

  async function addCourts(response) {
    document.adoptedStyleSheets = [await new CSSStyleSheet().replace(await response.text())];
  }

  function dealFaceDown() {
    for (const fan of [find("#opponent"), find("#hand")]) {
      for (let at = 0; at < 10; at++) {
        const card = Object.assign(document.createElement("span"), { className: "card back" });
        card.style.cssText = `--at:${at};--span:9;--at2:${at % 5};--span2:4;--row2:${+(at > 4)};--rows:2;--longest:5`;
        fan.append(card);
      }
    }
  }

  // A release that is waiting is let in now, since no hand is being played. The page then reloads,
  // so that it never mixes two releases. `requests` are the page's own, which it has just made.
  async function letUpdateIn(requests) {
    const workers = "serviceWorker" in navigator && navigator.serviceWorker;
    if (!workers) return;
    workers.addEventListener("controllerchange", () => loading() && location.reload());
    const registration = workers.controller && (await workers.getRegistration());
    if (registration?.scope !== HOME || !registration.waiting) return;
    // Chromium drops the handover if a request, even for the icon, wakes the old worker as it
    // stops. So the page first falls quiet, and stays so until it reloads or gives up.
    await Promise.allSettled([document.fonts.ready, ...requests]);
    await pause(700);
    registration.waiting?.postMessage("take over");
    await pause(3000);
  }

  // PyScript opens IndexedDB to cache packages, of which we have none, and stops if storage is
  // blocked. It is given an empty database instead, which also spares the wait.
  function withoutIndexedDB() {
    const request = (result) => {
      const pending = {};
      queueMicrotask(() => pending.onsuccess({ target: { result } }));
      return pending;
    };
    const store = { getAllKeys: () => request([]) };
    const database = { transaction: () => ({ objectStore: () => store }), close() {} };
    Object.defineProperty(globalThis, "indexedDB", { value: { open: () => request(database) } });
  }

  async function start(release) {
    const addresses = Object.keys(release.packed);
    const first = addresses.filter((address) => !mayWait(address));
    const later = addresses.filter((address) => !first.includes(address));
    const unpack = unpacker(release.packed, first, !embedded && "serviceWorker" in navigator && CACHES + release.id);
    const assemble = assembler(unpack);
    const files = unpackAll(first, unpack, assemble, later);
    const plainFiles = Promise.all([checkStylesheets(), ...release.modules.map(preload)]);
    plainFiles.catch(stopFor);
    function take(path) {
      const response = files.get(path);
      files.delete(path);
      return response;
    }
    compileAhead(take(WASM));
    answerFetches((path) => (path === WASM ? new Response() : take(path)));
    const pyodide = bootPyodide(first, take);
    pyodide.catch(stopFor);
    if (!embedded) await letUpdateIn([plainFiles, pyodide, files.get(GAME)]).catch(console.warn);
    await plainFiles;
    withoutIndexedDB();
    const fetchRest = later.length ? () => assemble(later) : undefined;
    globalThis.ginRummy = { release: release.id, pyodide, fetchRest };
    const { hooks } = await import(HOME + PYSCRIPT);
    // We start no worker, and PyScript would compile these with `Function`, which the policy bars.
    for (const callbacks of Object.values(hooks.worker)) callbacks.clear();
    hooks.main.onReady.add(({ io }) => void (io.stderr = stopFor));
  }

  new MutationObserver(showLanguage).observe(document.documentElement, { attributeFilter: ["lang"] });
  document.documentElement.lang = chooseLanguage();
  showHelp();
  dress();
  document.body.toggleAttribute("data-returning", Boolean(saved("game")));
  find("#no-script").remove();
  dealFaceDown();
  find("#reload").addEventListener("click", () => location.reload());
  addEventListener("error", () => fail("python"));
  addEventListener("unhandledrejection", (event) => failFor(event.reason));

  if (location.protocol === "file:" && !embedded) fail("disk");
  else if (typeof WebAssembly !== "object") fail("wasm");
  else if (!find("#release")) fail("file", PYSCRIPT); // A checkout, served without being built.
  else start(JSON.parse(find("#release").textContent)).catch(stopFor);
})();
