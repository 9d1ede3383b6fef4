import { useEffect } from "react";
import { useSearchParams } from "react-router-dom";
import * as z from "zod/mini";
import type { StoragePort } from "../../../streams/ports";
import { MAX_FIELD_LENGTH } from "../../protocol/accounts/register-fields";
import { countVisit } from "../../protocol/agents/visit-calls";
import { saved } from "../../stores/saved";
import { useRuntime } from "../data/runtime-context";
import { useCommand } from "../data/use-command";
import { useLogin } from "../data/use-stores";

const KEY = "referralCode";
const KEPT_MS = 30 * 86_400_000;

const keptSchema = z.object({ code: z.string(), atMs: z.number() });
const keptIn = (storage: StoragePort) => saved(storage, KEY, keptSchema);

/** The invitation code of the last link opened in this browser, until someone has an account here. */
export function useReferral(): string | undefined {
  const { deviceStorage } = useRuntime();
  const count = useCommand(countVisit).run;
  const role = useLogin().member?.role ?? "trial";
  const linked = useSearchParams()[0].get(KEY)?.trim().slice(0, MAX_FIELD_LENGTH);
  useEffect(() => {
    const storage = keptIn(deviceStorage);
    if (role !== "trial") storage.forget();
    else if (linked) {
      // The browser tells a new visit from a reload, so the server need not know who came.
      if (storage.load()?.code !== linked) void count({ code: linked });
      storage.save({ code: linked, atMs: Date.now() });
    }
  }, [count, deviceStorage, linked, role]);

  const kept = keptIn(deviceStorage).load();
  return [linked, kept && isRecent(kept.atMs) ? kept.code : undefined].find(Boolean);
}

function isRecent(atMs: number): boolean {
  return Date.now() - atMs < KEPT_MS;
}
