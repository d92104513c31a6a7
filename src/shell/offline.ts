// The site's offline copy. A new release takes over only between runs, and only in a lone tab,
// because taking over deletes the files that an older page may yet ask for.
import { computed, effect, signal } from "@preact/signals";
import { dialogs, route } from "./routes.ts";
import { PREFIX } from "./storage/trouble.ts";

const TAB_LOCK = `${PREFIX}/tab`;
/** Fetching the whole arcade waits until the first game has had the line to itself. */
const START_AFTER_MS = 2500;
/**
 * A change of screen makes requests, if only for the icon. One that wakes the old worker as it stops
 * makes Chromium put the takeover off, perhaps into the next run.
 */
const SETTLE_MS = 1000;

/** Service workers and locks exist only in a secure context, which plain HTTP on a local network is not. */
const possible = import.meta.env.PROD && "serviceWorker" in navigator;

// What is not in the offline copy yet can fail to arrive, and browsers say so in a programmer's words.
addEventListener("vite:preloadError", ({ payload }) => {
  payload.message = "This could not be loaded. Check your connection, and reload the page.";
});

/** Every page of the site calls this, so that no other tab updates the files under it. */
export function countThisTab(): void {
  if (possible)
    void navigator.locks.request(TAB_LOCK, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
}

async function watchForUpdates(): Promise<void> {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register("sw.js");
  const waiting = signal(registration.waiting);
  const replaced = signal(false);
  /** The lobby, or a game's title. */
  const idle = computed(() => route.value.path.length < 2 && dialogs.value.length === 0);
  const follow = (): void =>
    registration.installing?.addEventListener("statechange", () => (waiting.value = registration.waiting));
  follow();
  registration.addEventListener("updatefound", follow);

  const takeOver = async (worker: ServiceWorker): Promise<void> => {
    const { held = [] } = await navigator.locks.query();
    if (held.filter(({ name }) => name === TAB_LOCK).length > 1 || !idle.peek()) return;
    serviceWorker.addEventListener("controllerchange", () => (replaced.value = true));
    worker.postMessage({ type: "SKIP_WAITING" });
  };
  effect(() => {
    if (!idle.value) return;
    if (replaced.value) location.reload();
    else if (!waiting.value) registration.update().catch(() => {});
  });
  effect(() => {
    const worker = waiting.value;
    if (!idle.value || !worker || !serviceWorker.controller) return undefined;
    const timer = setTimeout(() => void takeOver(worker), SETTLE_MS);
    return () => clearTimeout(timer);
  });
}

export function keepOfflineCopy(): void {
  countThisTab();
  // Without an offline copy the site works all the same.
  if (possible) setTimeout(() => void watchForUpdates().catch(() => {}), START_AFTER_MS);
}
