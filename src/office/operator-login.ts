import { createContext, useContext, useSyncExternalStore } from "react";
import { BehaviorSubject, first, retry, tap, throwError } from "rxjs";
import { endsLogin } from "../../streams/live-sources";
import type { Ports, StoragePort } from "../../streams/ports";
import { hasCode } from "../protocol/errors";
import { operatorLogout } from "../protocol/office/operator-calls";

const TOKEN_KEY = "operator";

export interface OperatorLogin {
  readonly token$: BehaviorSubject<string | undefined>;
  /** From when the server says that the login is idle, until `keep` is called. */
  readonly locked$: BehaviorSubject<boolean>;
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
  const locked$ = new BehaviorSubject(false);

  function keep(token?: string): void {
    if (token === undefined) tabStorage.remove(TOKEN_KEY);
    else tabStorage.set(TOKEN_KEY, token);
    token$.next(token);
    locked$.next(false);
  }

  const http: Ports["http"] = {
    call(call, input, options) {
      if (!call.access.includes("operator")) return base.http.call(call, input, options);
      const token = token$.value;
      return base.http.call(call, input, { ...options, token }).pipe(
        tap({
          error: (error: unknown) => {
            if (token !== token$.value) return;
            if (hasCode(error, "unauthorized")) keep();
            if (hasCode(error, "operator_locked")) locked$.next(true);
          },
        }),
        // A read waits for the password. A change does not, since someone else may have asked for it.
        retry({
          delay: (error: unknown) =>
            call.method === "GET" && hasCode(error, "operator_locked") && token === token$.value
              ? locked$.pipe(first((isLocked) => !isLocked))
              : throwError(() => error),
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
    login: { token$, locked$, keep, signOut },
  };
}

export const LoginContext = createContext<OperatorLogin | null>(null);

function useValue<T>(value$: BehaviorSubject<T>): T {
  return useSyncExternalStore(
    (notify) => {
      const subscription = value$.subscribe(notify);
      return () => subscription.unsubscribe();
    },
    () => value$.value,
  );
}

export function useOperatorLogin(): OperatorLogin & {
  token: string | undefined;
  isLocked: boolean;
} {
  const login = useContext(LoginContext);
  if (!login) throw new Error("This component must be rendered inside a LoginContext");
  return { ...login, token: useValue(login.token$), isLocked: useValue(login.locked$) };
}
