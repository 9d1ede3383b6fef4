import { useSnapshot } from "valtio/react";
import { NOT_LOADED, type Stores } from "../../stores/stores";
import { useRuntime } from "./runtime-context";

export type { Notice } from "../../../streams/feeds/notices";

type StateOf<Name extends keyof Stores> = Stores[Name]["state"];

/** A hook whose component re-renders only when a field that it has read changes. */
function storeHook<Name extends keyof Stores>(name: Name): () => StateOf<Name> {
  return function useStore() {
    return useSnapshot<object>(useRuntime().stores[name].state) as StateOf<Name>;
  };
}

export const useLogin = storeHook("login");
export const usePrompt = storeHook("prompt");
export const useLink = storeHook("link");
export const useWallet = storeHook("wallet");
export const useBadges = storeHook("badges");
export const useNotices = storeHook("notices");
export const useContracts = storeHook("contracts");
export const useSalary = storeHook("salary");
export const useTeam = storeHook("team");
export const useWinners = storeHook("winners");
export const useStatus = storeHook("status");
export const usePreferences = storeHook("preferences");
export const useFavourites = storeHook("favourites");

export function isLoaded({ version }: { readonly version: number }): boolean {
  return version !== NOT_LOADED;
}
