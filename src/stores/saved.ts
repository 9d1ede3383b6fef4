import type * as z from "zod/mini";
import type { StoragePort } from "../../streams/ports";

/** What a tab keeps, besides its token and notices, until a logout. */
export const UNTIL_LOGOUT = {
  vendors: "vendors",
  deposit: "deposit",
  memberPopup: "USER_POPUP",
  visitorPopup: "ANONYMOUS_POPUP",
};

export interface Saved<T> {
  /** Nothing, if what is stored is missing, damaged or of another shape. */
  readonly load: () => T | undefined;
  readonly save: (value: T) => void;
  readonly forget: () => void;
}

/** One value that outlives a reload, as JSON. */
export function saved<T>(storage: StoragePort, key: string, schema: z.ZodMiniType<T>): Saved<T> {
  return {
    load() {
      try {
        return schema.parse(JSON.parse(storage.get(key) ?? ""));
      } catch {
        return undefined;
      }
    },
    save(value) {
      storage.set(key, JSON.stringify(value));
    },
    forget() {
      storage.remove(key);
    },
  };
}
