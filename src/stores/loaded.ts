/** The `version` of a store that has not heard from the server yet. */
export const NOT_LOADED = -1;

export function isLoaded({ version }: { readonly version: number }): boolean {
  return version !== NOT_LOADED;
}
