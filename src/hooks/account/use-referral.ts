import { useEffect } from "react";
import { useSearchParams } from "react-router-dom";
import * as z from "zod/mini";
import type { StoragePort } from "../../../streams/ports";
import { MAX_FIELD_LENGTH } from "../../protocol/accounts/register-fields";
import { saved } from "../../stores/saved";
import { useRuntime } from "../data/runtime-context";
import { useLogin } from "../data/use-stores";

const KEY = "referralCode";
const KEPT_MS = 30 * 86_400_000;

const keptSchema = z.object({ code: z.string(), atMs: z.number() });
const keptIn = (storage: StoragePort) => saved(storage, KEY, keptSchema);

/** The invitation code of the last link opened in this browser, until someone has an account here. */
export function useReferral(): string | undefined {
  const { deviceStorage } = useRuntime();
  const role = useLogin().member?.role ?? "trial";
  const linked = useSearchParams()[0].get(KEY)?.trim().slice(0, MAX_FIELD_LENGTH);
  useEffect(() => {
    if (role !== "trial") keptIn(deviceStorage).forget();
    else if (linked) keptIn(deviceStorage).save({ code: linked, atMs: Date.now() });
  }, [deviceStorage, linked, role]);

  const kept = keptIn(deviceStorage).load();
  return [linked, kept && isRecent(kept.atMs) ? kept.code : undefined].find(Boolean);
}

function isRecent(atMs: number): boolean {
  return Date.now() - atMs < KEPT_MS;
}
