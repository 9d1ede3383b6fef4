import { useEffect } from "react";
import { useSearchParams } from "react-router-dom";
import { MAX_FIELD_LENGTH } from "../../protocol/accounts/register-fields";
import { useRuntime } from "../data/runtime-context";

const KEY = "referralCode";

/** The invitation code of the link that this visit began with. It outlives browsing around. */
export function useReferral(): string | undefined {
  const { tabStorage } = useRuntime();
  const linked = useSearchParams()[0].get(KEY)?.trim().slice(0, MAX_FIELD_LENGTH);
  useEffect(() => {
    if (linked) tabStorage.set(KEY, linked);
  }, [tabStorage, linked]);
  return [linked, tabStorage.get(KEY)].find(Boolean);
}
