// Fetches the game, starts it, and says on the page how that goes. The packer puts this inside index.html.

// `files` has each file's size, its checksum and whether it comes later. `shell` is what else the page needs offline.
const build = {{build}};
const files = new Map(build.files.map(file => [file.path, file]));
const status = document.getElementById("status");
const [message, bar, retry] = status.children;
let failed = false;

// The engine calls these two.
globalThis.prosceniumStarted = () => { status.hidden = !failed; };
globalThis.prosceniumFailed = cause => {
  // What follows the first error is only its echo.
  if (failed) return;
  failed = true;
  message.textContent = `${status.hidden ? "The game has stopped" : "The game cannot start"}: ${cause}`;
  status.hidden = false;
  bar.hidden = true;
  retry.hidden = false;
};
retry.onclick = () => location.reload();
// A trap, such as running out of memory, gives the engine no chance to speak.
for (const type of ["error", "unhandledrejection"]) {
  addEventListener(type, ({ error, reason }) => {
    if ((error ?? reason) instanceof WebAssembly.RuntimeError) prosceniumFailed((error ?? reason).message);
  });
}

// A sandbox, a private window, plain HTTP or a full disk costs only playing offline.
async function withCache(use) {
  try {
    return await use(await caches.open(`proscenium ${new URL(".", location)}`));
  } catch {
    return undefined;
  }
}

// The checksum in the address keeps any cache from mixing two builds.
function address(path) {
  const query = files.has(path) ? `?v=${files.get(path).checksum}` : "";
  return new URL(path.split("/").map(encodeURIComponent).join("/") + query, location).href;
}

// FNV-1a, as in the packer.
function checksum(bytes) {
  let sum = 0x811c9dc5;
  for (let at = 0; at < bytes.length; at++) sum = Math.imul(sum ^ bytes[at], 0x01000193);
  return sum >>> 0;
}

async function download(path, advance = () => {}) {
  const url = address(path);
  const kept = await withCache(cache => cache.match(url));
  const response = kept ?? await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const type = response.headers.get("Content-Type") ?? "";
  const chunks = [];
  const reader = response.body.getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    advance(chunk.value.length);
  }
  const bytes = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let filled = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  // A file that differs may have been edited, or be from an upload that is half done. It is used, but not kept.
  if (!kept && checksum(bytes) === files.get(path).checksum) {
    await withCache(cache => cache.put(url, new Response(bytes, { headers: { "Content-Type": type } })));
  } else if (!kept && type.startsWith("text/html")) {
    throw new Error("the server answered with a web page");
  }
  return bytes.buffer;
}

// The engine reads `Files::folder` from this map, and has `preload` ask for the rest. See its `asset/page.rs`.
const assets = globalThis.prosceniumFiles = new Map();
globalThis.prosceniumFetch = path => {
  if (assets.get(path) instanceof Promise) return;
  assets.set(path, download(path).catch(error => error.message).then(result => assets.set(path, result)));
};

// What is left to do once the files are here. `replays.js` has more.
let prepare = () => {};

async function start() {
  if (location.protocol === "file:") throw new Error("it must come from a web server, not from a file");
  if (!globalThis.WebAssembly) throw new Error("this browser has no WebAssembly");
  for (const file of build.files) assets.set(file.path, null);
  const first = build.files.filter(file => !file.later);
  // A server that compresses gives no length to count against, so the sizes come from the packer.
  bar.max = first.reduce((size, file) => size + file.size, 0);
  const waiting = first.values();
  // Browsers refuse thousands of requests at once.
  await Promise.all(Array.from({ length: 16 }, async () => {
    for (const { path } of waiting) {
      try {
        assets.set(path, await download(path, size => { bar.value += size; }));
      } catch (error) {
        throw new Error(`${path}: ${error.message}`);
      }
    }
  }));
  await prepare();
  const program = assets.get("game_bg.wasm");
  assets.delete("game_bg.wasm");
  const glue = await import(address("game.js"));
  await glue.default({ module_or_path: program });
}

// The kept page is replaced only once all that it needs is kept, so there is always one whole build to play offline.
async function keepOffline(cache) {
  await navigator.serviceWorker.register("worker.js");
  const kept = new Set((await cache.keys()).map(request => request.url));
  if (!build.files.every(file => file.later || kept.has(address(file.path)))) return;
  const page = await (await fetch(location.href, { cache: "no-cache" })).text();
  if (!page.includes(build.id)) return;
  await cache.addAll(build.shell.map(address));
  await cache.put("index.html", new Response(page, { headers: { "Content-Type": "text/html" } }));
  for (const path of [...files.keys(), ...build.shell, "index.html"]) kept.delete(address(path));
  for (const stale of kept) await cache.delete(stale);
}

{{replays}}try {
  await start();
  withCache(keepOffline);
} catch (error) {
  prosceniumFailed(error.message);
  console.error(error);
}
