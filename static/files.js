// Gets the site's files. The build puts this above both the loader and the service worker.
"use strict";

const TYPES = {
  css: "text/css",
  html: "text/html; charset=utf-8",
  js: "text/javascript",
  json: "application/json",
  mjs: "text/javascript",
  png: "image/png",
  svg: "image/svg+xml",
  wasm: "application/wasm",
  webmanifest: "application/manifest+json",
  woff2: "font/woff2",
};
const PACKED = /\.[0-9a-f]{12}\.bin$/;
const HOME = new URL(".", location.href).href;
// Cache names are shared by every site on the origin, so ours carry this site's address.
const CACHES = `gin-rummy:${HOME}:`;

// The path that a file has before the build packs it, or adds its version.
const plainPath = (address) => address.split("?")[0].replace(PACKED, "");

class FileError extends Error {
  constructor(address, { status, cause }) {
    // The player sees this, so it holds no word of any language.
    super(address.split("?")[0] + (status ? ` (${status})` : ""), { cause });
  }
}

// A packed file needs no `integrity`: its name holds its hash, and gzip notices damage.
async function download(address, { source = address, integrity, onProgress = () => {} } = {}) {
  async function attempt(url, cache) {
    const response = await fetch(url, { cache, integrity, priority: "low" });
    if (!response.ok) throw new FileError(address, { status: response.status });
    let received = 0;
    const transform = (chunk, output) => {
      onProgress((received += chunk.length));
      output.enqueue(chunk);
    };
    let body = response.body.pipeThrough(new TransformStream({ transform }));
    if (PACKED.test(address)) body = body.pipeThrough(new DecompressionStream("gzip"));
    // Our own response: hosts get types wrong, and a browser will not open a redirected page.
    const type = TYPES[plainPath(address).split(".").pop()] ?? "application/octet-stream";
    const content = await new Response(body).arrayBuffer();
    return new Response(content, { headers: { "Content-Type": type } });
  }

  // What the browser already holds is used unasked, unless it turns out to be wrong.
  return attempt(source, "force-cache")
    .catch(() => attempt(address, "reload"))
    .catch((cause) => {
      throw cause instanceof FileError ? cause : new FileError(address, { cause });
    });
}
