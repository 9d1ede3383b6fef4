/** Where the server is: the page's own origin, unless its `api-origin` meta tag names another. */
export function apiOrigin(): string {
  const stated = document.querySelector<HTMLMetaElement>('meta[name="api-origin"]')?.content ?? "";
  return new URL(stated, window.location.href).origin;
}
