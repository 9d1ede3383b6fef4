// `riverboat/client`. docs/guides/integrator.md is its manual.
import { filter, mergeMap, type Observable, pairwise, ReplaySubject, takeUntil } from "rxjs";
import type { Ports } from "../../streams/ports";
import { createRuntime } from "../runtime";
import type { RunningClient } from "../stores/runtime-api";
import { type ClientState, stateOf, type TypedNotice, withType } from "../stores/state";
import { isLoaded } from "../stores/loaded";
import { serverPorts } from "../transport/server-ports";

export type { LiveEvent } from "../protocol/events";
export type { Badges, Wallet } from "../protocol/live/member-state";
export type { ClientState, Ports, TypedNotice as Notice };

export interface ClientOptions {
  /** The server's address. */
  readonly url: string;
  /** A member's, from a login. Without one the client is a visitor's. */
  readonly token?: string | undefined;
  /** Stand in for the network, the clock or storage. */
  readonly ports?: Partial<Ports>;
}

type Followed = "wallet" | "badges" | "salary" | "team" | "link" | "login";

/** Each gives its newest value at once, then every change, and completes on `stop`. */
type Observables = { readonly [Name in Followed as `${Name}$`]: Observable<ClientState[Name]> };

export interface Client extends RunningClient, Observables {
  /** Each notice once, as it is raised. */
  readonly notices$: Observable<TypedNotice>;
  readonly state: () => ClientState;
  /** Closes the socket, ends every timer and empties the state. The login stays valid. */
  readonly stop: () => void;
}

/** Connects at once, and keeps itself current through any outage until it is stopped. */
export function createClient({ url, token, ports }: ClientOptions): Client {
  const { start, ...runtime } = createRuntime({ ...serverPorts(new URL(url).origin), ...ports });
  const { wallet, badges, salary, team, link, login, notices } = runtime.stores;
  if (token) runtime.signIn(token);
  const running = start();

  const stopped$ = new ReplaySubject<void>(1);
  const untilStopped = <T>(source$: Observable<T>) => source$.pipe(takeUntil(stopped$));
  const onceLoaded = <T extends { readonly version: number }>(source$: Observable<T>) =>
    untilStopped(source$).pipe(filter((value) => isLoaded(value)));
  return {
    ...runtime,
    wallet$: onceLoaded(wallet.value$),
    badges$: onceLoaded(badges.value$),
    team$: onceLoaded(team.value$),
    salary$: untilStopped(salary.value$),
    link$: untilStopped(link.value$),
    login$: untilStopped(login.value$),
    notices$: untilStopped(notices.value$).pipe(
      pairwise(),
      mergeMap(([before, { history }]) =>
        history
          .filter((notice) => !before.history.includes(notice))
          .reverse()
          .map(withType),
      ),
    ),
    state: () => stateOf(runtime.stores),
    stop() {
      stopped$.next();
      running.unsubscribe();
    },
  };
}
