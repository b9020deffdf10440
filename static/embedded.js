// In the single-file build only: answers the page's requests from the files packed inside it.
"use strict";

globalThis.ginRummyEmbedded = true;

(() => {
  const files = JSON.parse(document.querySelector("#embedded").textContent);
  const folder = new URL(".", location.href).href;
  const realFetch = fetch;

  globalThis.fetch = async (resource) => {
    const path = new URL(resource.url ?? resource, folder).href.replace(folder, "");
    if (!Object.hasOwn(files, path)) return new Response(null, { status: 404 });
    const packed = await realFetch(`data:;base64,${files[path]}`);
    const headers = path.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {};
    return new Response(packed.body.pipeThrough(new DecompressionStream("gzip")), { headers });
  };
})();
