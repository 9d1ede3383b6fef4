import { useLayoutEffect, useState } from "react";
import { useLocation } from "react-router-dom";
import * as z from "zod/mini";
import { createDeposit, type DepositOrder } from "../../protocol/cashier/deposit-calls";
import { saved, UNTIL_LOGOUT } from "../../stores/saved";
import { useRuntime } from "./runtime-context";
import { useLogin } from "./use-stores";

const keptSchema = z.object({
  memberId: z.string(),
  entry: z.string(),
  order: createDeposit.response,
});

/**
 * The deposit to show: the one just `placed`, or else the one that was showing when the tab was
 * reloaded. It belongs to its history entry, so a desk that is opened anew starts empty, and one
 * that is only mounted again does not. The function that this returns forgets it.
 */
export function useKeptOrder(
  placed: DepositOrder | undefined,
): [DepositOrder | undefined, () => void] {
  const { tabStorage } = useRuntime();
  const memberId = useLogin().member?.id;
  const [memory] = useState(() => saved(tabStorage, UNTIL_LOGOUT.deposit, keptSchema));
  const { key: entry } = useLocation();
  const [kept, setKept] = useState(() => {
    const found = memory.load();
    return found?.entry === entry ? found : undefined;
  });
  const order = placed ?? (kept?.memberId === memberId ? kept?.order : undefined);

  // Before the paint, so that no reload can come between showing the order and keeping it.
  useLayoutEffect(() => {
    if (order && memberId) memory.save({ memberId, entry, order });
  }, [memory, memberId, entry, order]);

  function forget(): void {
    memory.forget();
    setKept(undefined);
  }
  return [order, forget];
}
