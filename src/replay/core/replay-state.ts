import type { Notice } from "../../../streams/feeds/notices";
import type { Stores } from "../../stores/stores";

type States = { readonly [Name in keyof Stores]: Stores[Name]["state"] };

/** What `expect` reads: every store by its name, with `notices` as the history, newest first. */
export type ReplayState = Omit<States, "notices"> & {
  /** `type` is the event's, or `summary`. */
  readonly notices: readonly (Notice & { readonly type: string })[];
};

/** An `expect` that holds the money, the badges and the contracts to what they are in this state. */
export function expectationOf({ wallet, badges, contracts }: ReplayState): Record<string, unknown> {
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

export function stateOf(stores: Stores): ReplayState {
  const states = Object.entries(stores).map(([name, { state }]) => [name, { ...state }]);
  const notices = stores.notices.state.history.map((notice) => ({
    type: notice.kind === "event" ? notice.event.type : notice.kind,
    ...notice,
  }));
  return { ...(Object.fromEntries(states) as States), notices };
}
