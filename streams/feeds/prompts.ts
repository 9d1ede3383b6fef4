import { catchError, defer, type Observable, Subject, switchMap, take, throwError } from "rxjs";
import { hasCode } from "../../src/protocol/errors";

/** A question that the page must put to its user, wherever they are. */
export type PromptKind = "unlock" | "realAccount" | "signOut";

export interface Prompts {
  readonly open$: Observable<{ readonly kind: PromptKind | null }>;
  readonly ask: (kind: PromptKind) => void;
  readonly answer: (agreed: boolean) => void;
  /**
   * Turns a refusal that the user can do something about into its question. A call that met the
   * idle lock waits, and is made again once the lock is lifted; otherwise the refusal goes on.
   */
  readonly askOnRefusal: <T>(call$: Observable<T>) => Observable<T>;
}

export function createPrompts(): Prompts {
  const open$ = new Subject<{ kind: PromptKind | null }>();
  const answers$ = new Subject<boolean>();
  const ask = (kind: PromptKind): void => open$.next({ kind });

  return {
    open$: open$.asObservable(),
    ask,
    answer(agreed) {
      open$.next({ kind: null });
      answers$.next(agreed);
    },
    askOnRefusal: (call$) =>
      call$.pipe(
        catchError((error: unknown, again$) => {
          const refused$ = throwError(() => error);
          if (hasCode(error, "real_account_required")) ask("realAccount");
          if (!hasCode(error, "login_locked")) return refused$;

          return defer(() => {
            ask("unlock");
            return answers$;
          }).pipe(
            take(1),
            switchMap((unlocked) => (unlocked ? again$ : refused$)),
          );
        }),
      ),
  };
}
