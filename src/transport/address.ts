/** Reads a query parameter and takes it out of the address, and so out of history and bookmarks. */
export function takeFromAddress(name: string): string | undefined {
  const url = new URL(window.location.href);
  const value = url.searchParams.get(name);
  if (value === null) return undefined;

  url.searchParams.delete(name);
  window.history.replaceState(window.history.state, "", url);
  return value;
}
