// Serves the page offline, from what the page itself has kept. The network comes first, so a new build shows at once.

const home = new URL(".", location).href;
// How long a network that neither answers nor fails is waited for, in milliseconds.
const PATIENCE = 4000;

addEventListener("install", () => skipWaiting());

addEventListener("fetch", event => {
  const { request } = event;
  const url = request.url.split(/[?#]/)[0];
  if (url === home || url === `${home}index.html`) {
    if (request.method === "GET") event.respondWith(answer(request, "index.html"));
  } else if (url.startsWith(home) && ["script", "manifest", "image"].includes(request.destination)) {
    event.respondWith(answer(request, request.url));
  }
});

async function answer(request, key) {
  const kept = await caches.match(key, { cacheName: `proscenium ${home}` }).catch(() => undefined);
  if (!kept) return fetch(request);
  // An address with a checksum never changes its contents.
  if (key.includes("?v=")) return kept;
  const fresh = fetch(request, { cache: "no-cache" }).then(response => response.status < 500 ? response : kept, () => kept);
  return Promise.race([fresh, new Promise(resolve => setTimeout(resolve, PATIENCE, kept))]);
}
