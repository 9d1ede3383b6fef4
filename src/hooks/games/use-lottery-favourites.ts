import { useSyncExternalStore } from "react";
import * as z from "zod/mini";
import { MAX_FAVOURITES } from "../../protocol/games/calls";
import { saved } from "../../stores/saved";
import { useRuntime } from "../data/runtime-context";
import { useLogin } from "../data/use-stores";

const idsSchema = z.array(z.string());

const readers = new Set<() => void>();

function watch(reader: () => void): () => void {
  readers.add(reader);
  return () => readers.delete(reader);
}

export interface LotteryFavourites {
  readonly ids: readonly string[];
  readonly toggle: (nodeId: string) => void;
}

/** Kept in this browser, for each username apart. A change is made over what is stored now. */
export function useLotteryFavourites(): LotteryFavourites {
  const { deviceStorage } = useRuntime();
  const username = useLogin().member?.account.toLowerCase();
  const key = `lotteryFavourites:${username ?? ""}`;
  const list = username ? saved(deviceStorage, key, idsSchema) : undefined;
  useSyncExternalStore(watch, () => deviceStorage.get(key));
  const ids = list?.load() ?? [];

  function toggle(nodeId: string): void {
    const others = (list?.load() ?? []).filter((id) => id !== nodeId);
    list?.save(ids.includes(nodeId) ? others : [nodeId, ...others].slice(0, MAX_FAVOURITES));
    for (const tell of readers) tell();
  }
  return { ids, toggle };
}
