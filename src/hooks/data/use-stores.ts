import { useSnapshot } from "valtio/react";
import type { Stores } from "../../stores/stores";
import { useRuntime } from "./runtime-context";

export type { Notice } from "../../../streams/feeds/notices";
export { isLoaded } from "../../stores/loaded";

type StateOf<Name extends keyof Stores> = Stores[Name]["state"];

/** A hook whose component re-renders only when a field that it has read changes. */
function storeHook<Name extends keyof Stores>(name: Name): () => StateOf<Name> {
  return function useStore() {
    return useSnapshot<object>(useRuntime().stores[name].state) as StateOf<Name>;
  };
}

export const useLogin = /* @__PURE__ */ storeHook("login");
export const usePrompt = /* @__PURE__ */ storeHook("prompt");
export const useLink = /* @__PURE__ */ storeHook("link");
export const useWallet = /* @__PURE__ */ storeHook("wallet");
export const useBadges = /* @__PURE__ */ storeHook("badges");
export const useNotices = /* @__PURE__ */ storeHook("notices");
export const useContracts = /* @__PURE__ */ storeHook("contracts");
export const useSalary = /* @__PURE__ */ storeHook("salary");
export const useTeam = /* @__PURE__ */ storeHook("team");
export const useWinners = /* @__PURE__ */ storeHook("winners");
export const useStatus = /* @__PURE__ */ storeHook("status");
export const usePreferences = /* @__PURE__ */ storeHook("preferences");
export const useFavourites = /* @__PURE__ */ storeHook("favourites");
