/** Tells whether any of these sources names a translation key, whole or through a template. */
export function keysAskedBy(sources: readonly string[]): (key: string) => boolean {
  const asked = sources
    .flatMap((source) => [...source.matchAll(/["`]([a-z]\w*\.(?:[\w.]|\$\{[^}]*\})+)["`]/gi)])
    .map(([, key = ""]) => new RegExp(`^${key.replace(/\$\{[^}]*\}/g, "\\w+")}$`));
  return (key) => asked.some((pattern) => pattern.test(key));
}
