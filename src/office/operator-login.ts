import { createContext, useContext, useSyncExternalStore } from "react";
import { BehaviorSubject, tap } from "rxjs";
import { endsLogin } from "../../streams/live-sources";
import type { Ports, StoragePort } from "../../streams/ports";
import { hasCode } from "../protocol/errors";
import { operatorLogout } from "../protocol/office/operator-calls";

const TOKEN_KEY = "operator";

export interface OperatorLogin {
  readonly token$: BehaviorSubject<string | undefined>;
  /** With no token, it signs out. */
  readonly keep: (token?: string) => void;
  /** Also tells the server. If that fails, the login still ends by itself. */
  readonly signOut: () => void;
}

/** The portal may have been open in this tab, and its login and choices are not the operator's. */
function apart(storage: StoragePort): StoragePort {
  const own = (key: string): string => `office:${key}`;
  return {
    get: (key) => storage.get(own(key)),
    set: (key, value) => storage.set(own(key), value),
    remove: (key) => storage.remove(own(key)),
  };
}

/**
 * Ports on which the portal's runtime runs as a visitor, and so follows the status live, while
 * each operator's call, and the socket, carry the operator's token. A token that the server refuses is dropped.
 */
export function asOperator(base: Ports): { ports: Ports; login: OperatorLogin } {
  const tabStorage = apart(base.tabStorage);
  const token$ = new BehaviorSubject(tabStorage.get(TOKEN_KEY));

  function keep(token?: string): void {
    if (token === undefined) tabStorage.remove(TOKEN_KEY);
    else tabStorage.set(TOKEN_KEY, token);
    token$.next(token);
  }

  const http: Ports["http"] = {
    call(call, input, options) {
      if (!call.access.includes("operator")) return base.http.call(call, input, options);
      const token = token$.value;
      return base.http.call(call, input, { ...options, token }).pipe(
        tap({
          error: (error: unknown) => {
            if (hasCode(error, "unauthorized") && token === token$.value) keep();
          },
        }),
      );
    },
  };
  const socket: Ports["socket"] = {
    open(auth) {
      const operator = token$.value;
      return base.socket.open({ ...auth, operator }).pipe(
        tap((signal) => {
          if (endsLogin(signal) && operator === token$.value) keep();
        }),
      );
    },
  };

  function signOut(): void {
    http.call(operatorLogout, {}).subscribe({ error: () => undefined });
    keep();
  }

  return {
    ports: { ...base, http, socket, tabStorage, deviceStorage: apart(base.deviceStorage) },
    login: { token$, keep, signOut },
  };
}

export const LoginContext = createContext<OperatorLogin | null>(null);

export function useOperatorLogin(): OperatorLogin & { token: string | undefined } {
  const login = useContext(LoginContext);
  if (!login) throw new Error("This component must be rendered inside a LoginContext");
  const token = useSyncExternalStore(
    (notify) => {
      const subscription = login.token$.subscribe(notify);
      return () => subscription.unsubscribe();
    },
    () => login.token$.value,
  );
  return { ...login, token };
}
