import * as z from "zod/mini";
import { type Call, callName } from "../../src/protocol/call";
import type { StoragePort } from "../ports";

const MAX_OPEN_TRIES = 20;

const openTry = z.object({ key: z.string(), request: z.string(), sentAtMs: z.number() });
/** A keyed request that was sent, and that the server has not answered. */
export type OpenTry = z.output<typeof openTry>;

export interface OpenTries {
  readonly all: () => OpenTry[];
  readonly keep: (sent: OpenTry) => void;
  /** False if it was closed already. */
  readonly close: (key: string) => boolean;
}

/** One call's open tries, oldest first. They outlive a reload. */
export function openTries(call: Call, storage: StoragePort): OpenTries {
  const slot = `tries:${callName(call)}`;
  const all = (): OpenTry[] => {
    try {
      return z.array(openTry).parse(JSON.parse(storage.get(slot) ?? "[]"));
    } catch {
      return [];
    }
  };
  const without = (key: string): OpenTry[] => all().filter((sent) => sent.key !== key);
  const save = (tries: OpenTry[]): void =>
    tries.length > 0 ? storage.set(slot, JSON.stringify(tries)) : storage.remove(slot);

  return {
    all,
    keep: (sent) => save([...without(sent.key), sent].slice(-MAX_OPEN_TRIES)),
    close(key) {
      const wasOpen = all().some((sent) => sent.key === key);
      save(without(key));
      return wasOpen;
    },
  };
}
