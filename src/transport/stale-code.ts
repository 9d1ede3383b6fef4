import { browserStorage } from "./storage";

/**
 * A release removes the files that an open tab has yet to fetch, and a browser never asks again for
 * a script that once failed. So the tab reloads, once for each file. Offline it does not, since
 * that would lose the page too.
 */
export function reloadWhenCodeIsMissing(): void {
  window.addEventListener("vite:preloadError", ({ payload }) => {
    // Safari's message names no file, so the release's own address goes with it.
    const mark = `reloaded:${import.meta.url}:${payload.message}`;
    const storage = browserStorage("sessionStorage");
    if (!navigator.onLine || storage.get(mark)) return;
    storage.set(mark, "yes");
    // A mark that was not stored would not stop the next reload.
    if (browserStorage("sessionStorage").get(mark)) window.location.reload();
  });
}
