import { useReducer } from "react";
import { useRuntime } from "./runtime-context";

/** Something that happens once per browser session: whether it has, and how to say that it has. */
export function useTabFlag(key: string): [boolean, () => void] {
  const { tabStorage } = useRuntime();
  const [, rerender] = useReducer((renders: number) => renders + 1, 0);

  function raise(): void {
    tabStorage.set(key, "closed");
    rerender();
  }
  return [tabStorage.get(key) !== undefined, raise];
}
