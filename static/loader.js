// Starts Python, and says why when it cannot. A classic script, so that it also runs from disk.
"use strict";

(() => {
  const find = (selector) => document.querySelector(selector);
  const loading = () => document.body.dataset.phase === "loading";
  const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

  function savedLanguage() {
    try {
      return JSON.parse(localStorage.getItem("gin-rummy:settings")).language;
    } catch {
      return null; // Nothing is saved, or Python will report what is wrong with it.
    }
  }

  function chooseLanguage() {
    const asked = new URLSearchParams(location.search).get("lang");
    const wishes = [asked, savedLanguage(), ...navigator.languages];
    const codes = wishes.map((wish) => String(wish).toLowerCase().split("-")[0]);
    return codes.find((code) => code === "fr" || code === "en") ?? "en";
  }

  function fail(cause, detail = "") {
    if (!loading()) return;
    document.body.dataset.phase = "failed";
    find("#failure").hidden = find(`[data-cause=${cause}]`).hidden = false;
    find("#failure-detail").textContent = String(detail).trim().split("\n").pop();
  }

  // Pyodide waits for ever on some missing files, so each is fetched here first, by name.
  async function download(path, onBytes, size) {
    try {
      const response = await fetch(path);
      if (!response.ok) throw new Error(response.status);
      const reader = response.body.getReader();
      let received = 0;
      for (let chunk; !(chunk = await reader.read()).done; received += chunk.value.length) {
        onBytes(chunk.value);
      }
      const binary = /\.(wasm|zip)$/.test(path); // Some hosts rewrite text as they serve it.
      if (binary && received !== size) throw new Error(`${received} / ${size} bytes`);
    } catch (error) {
      fail("file", `${path} (${error.message})`);
      throw error;
    }
  }

  async function downloadAll() {
    const chunks = [];
    await download("static/files.json", (bytes) => chunks.push(bytes));
    const sizes = JSON.parse(await new Blob(chunks).text());
    const progress = find("#progress");
    progress.max = Object.values(sizes).reduce((sum, size) => sum + size);
    const advance = (bytes) => (progress.value += bytes.length);
    await Promise.all(Object.keys(sizes).map((path) => download(path, advance, sizes[path])));
  }

  function dealFaceDown() {
    for (const fan of [find("#opponent"), find("#hand")]) {
      for (let at = 0; at < 10; at++) {
        const card = Object.assign(document.createElement("span"), { className: "card back" });
        card.style.cssText = `--at:${at};--span:9;--at2:${at % 5};--span2:4;--row2:${+(at > 4)}`;
        fan.append(card);
      }
    }
  }

  // Whether the files come from the offline copy. A release that is waiting is let in now, since
  // no hand is being played; the page then reloads, so that it never mixes two releases.
  async function keptOffline() {
    const workers = "serviceWorker" in navigator && navigator.serviceWorker;
    if (!workers?.controller) return false;
    workers.addEventListener("controllerchange", () => loading() && location.reload());
    const registration = await workers.getRegistration();
    if (registration?.waiting) {
      // Chromium drops the handover if a request, even for the icon, wakes the old worker as it
      // stops. So the page first falls quiet, and stays so until it reloads or gives up.
      await document.fonts.ready;
      await pause(700);
      registration.waiting?.postMessage("take over");
      await pause(3000);
    }
    return registration?.scope === new URL(".", location.href).href;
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

  async function start() {
    if (!globalThis.ginRummyEmbedded) {
      if (!(await keptOffline().catch(() => false))) await downloadAll();
      const courts = { rel: "stylesheet", href: "static/courts.css" };
      document.head.append(Object.assign(document.createElement("link"), courts));
    }
    withoutIndexedDB();
    const { hooks } = await import("./runtime/pyscript/core.js");
    // We start no worker, and PyScript would compile these with `Function`, which the policy bars.
    for (const callbacks of Object.values(hooks.worker)) callbacks.clear();
    hooks.main.onReady.add(({ io }) => {
      io.stderr = (error) => {
        console.error(error);
        fail("python", error);
      };
    });
  }

  document.documentElement.lang = chooseLanguage();
  find("#no-script").remove();
  dealFaceDown();
  find("#reload").addEventListener("click", () => location.reload());
  addEventListener("error", (event) => fail("python", event.message));
  addEventListener("unhandledrejection", (event) => fail("python", event.reason));

  if (location.protocol === "file:" && !globalThis.ginRummyEmbedded) fail("disk");
  else if (typeof WebAssembly !== "object") fail("wasm");
  else start().catch((error) => fail("python", error));
})();
