import { useEffect, useState } from "react";
import * as z from "zod/mini";
import { createDeposit, type DepositOrder } from "../../protocol/cashier/deposit-calls";
import { saved } from "../../stores/saved";
import { useRuntime } from "./runtime-context";
import { useLogin } from "./use-stores";

const keptSchema = z.object({ memberId: z.string(), order: createDeposit.response });

/**
 * The deposit to show: the one just `placed`, or else the one that was showing when the tab was
 * reloaded. Closing the desk forgets it, and so does the function that this returns.
 */
export function useKeptOrder(
  placed: DepositOrder | undefined,
): [DepositOrder | undefined, () => void] {
  const { tabStorage } = useRuntime();
  const memberId = useLogin().member?.id;
  const [memory] = useState(() => saved(tabStorage, "deposit", keptSchema));
  const [kept, setKept] = useState(memory.load);
  const order = placed ?? (kept?.memberId === memberId ? kept?.order : undefined);

  useEffect(() => {
    if (!order || !memberId) return undefined;
    memory.save({ memberId, order });
    return memory.forget;
  }, [memory, memberId, order]);

  return [order, () => setKept(undefined)];
}
