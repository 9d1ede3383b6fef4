import type { Notice } from "../../streams/feeds/notices";
import type { Stores } from "./stores";

type States = { readonly [Name in keyof Stores]: Stores[Name]["state"] };

/** `type` is the event's, or `summary`. */
export type TypedNotice = Notice & { readonly type: string };

/** Every store by its name, with `notices` as the history, newest first. */
export type ClientState = Omit<States, "notices"> & { readonly notices: readonly TypedNotice[] };

export function withType(notice: Notice): TypedNotice {
  return { type: notice.kind === "event" ? notice.event.type : notice.kind, ...notice };
}

export function stateOf(stores: Stores): ClientState {
  const states = Object.entries(stores).map(([name, { state }]) => [name, { ...state }]);
  const notices = stores.notices.state.history.map(withType);
  return { ...(Object.fromEntries(states) as States), notices };
}
