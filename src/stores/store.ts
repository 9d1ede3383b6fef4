import { BehaviorSubject, type Observable, type Subscription } from "rxjs";
import { proxy, ref } from "valtio/vanilla";

/** State that views read and that only its feed writes. */
export interface Store<T extends object> {
  readonly state: Readonly<T>;
  /** The same as whole values: the present one, and then each that is written. */
  readonly value$: Observable<T>;
  /** Mirrors the feed. Unsubscribing puts back the empty state, so nothing outlives its login. */
  follow(feed$: Observable<T>): Subscription;
}

/**
 * Only the top-level fields are tracked. Feeds emit immutable values, so a nested one is compared
 * by identity and never wrapped in a proxy of its own.
 */
export function createStore<T extends object>(empty: T): Store<T> {
  const state = proxy({}) as Record<string, unknown>;
  const value$ = new BehaviorSubject(empty);

  const write = (value: T): void => {
    for (const [key, field] of Object.entries(value) as [string, unknown][]) {
      state[key] = typeof field === "object" && field !== null ? ref(field) : field;
    }
    value$.next(value);
  };
  write(empty);

  return {
    state: state as T,
    value$: value$.asObservable(),
    follow(feed$) {
      const subscription = feed$.subscribe(write);
      subscription.add(() => {
        write(empty);
      });
      return subscription;
    },
  };
}
