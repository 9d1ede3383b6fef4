import type { ClientState } from "../../stores/state";

/** An `expect` that holds the money, the badges and the contracts to what they are in this state. */
export function expectationOf({ wallet, badges, contracts }: ClientState): Record<string, unknown> {
  const { epoch: _epoch, version: _version, ...counts } = badges;
  return {
    "wallet.balance": wallet.balance,
    "wallet.bonus": wallet.bonus,
    "wallet.held": wallet.held,
    badges: counts,
    "contracts.pending.length": contracts.pending.length,
    "contracts.held.length": contracts.held.length,
  };
}
