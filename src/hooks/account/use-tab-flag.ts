import { useReducer } from "react";
import { useRuntime } from "../data/runtime-context";

export { UNTIL_LOGOUT } from "../../stores/saved";

/** Raised when a member puts off proving a contact, until their next login. */
export const PROOF_PUT_OFF = "PROOF_PUT_OFF";

/** Something that happens once per browser session and `owner`: whether it has, and how to say so. */
export function useTabFlag(key: string, owner = "closed"): [boolean, () => void] {
  const { tabStorage } = useRuntime();
  const [, rerender] = useReducer((renders: number) => renders + 1, 0);

  function raise(): void {
    tabStorage.set(key, owner);
    rerender();
  }
  return [tabStorage.get(key) === owner, raise];
}
