import type { Runtime } from "../../stores/runtime-api";
import { useRuntime } from "./runtime-context";

type Actions = Pick<
  Runtime,
  | "prompt"
  | "answerPrompt"
  | "signIn"
  | "signOut"
  | "refresh"
  | "actOnNotices"
  | "setPreferences"
  | "changeFavourite"
>;

/** What a view may do besides making calls. The functions never change. */
export function useActions(): Actions {
  return useRuntime();
}
