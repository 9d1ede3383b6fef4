import type { StoragePort } from "../../streams/ports";

const PREFIX = "riverboat:";

export function memoryStorage(): StoragePort {
  const values = new Map<string, string>();
  return {
    get: (key) => values.get(key),
    set: (key, value) => void values.set(key, value),
    remove: (key) => void values.delete(key),
  };
}

/** Web storage, with memory standing in where the browser blocks it or it is full. */
export function browserStorage(area: "sessionStorage" | "localStorage"): StoragePort {
  const fallback = memoryStorage();

  function attempt<T>(use: (storage: Storage) => T, otherwise: () => T): T {
    try {
      return use(window[area]);
    } catch {
      return otherwise();
    }
  }

  return {
    get: (key) =>
      fallback.get(key) ??
      attempt(
        (storage) => storage.getItem(PREFIX + key) ?? undefined,
        () => undefined,
      ),
    set(key, value) {
      fallback.remove(key);
      attempt(
        (storage) => storage.setItem(PREFIX + key, value),
        () => fallback.set(key, value),
      );
    },
    remove(key) {
      fallback.remove(key);
      attempt(
        (storage) => storage.removeItem(PREFIX + key),
        () => undefined,
      );
    },
  };
}
