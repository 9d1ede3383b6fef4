import { defer, type Observable, scan, startWith, tap } from "rxjs";
import * as z from "zod/mini";
import type { StoragePort } from "../../streams/ports";
import { languageCode } from "../protocol/language/languages";
import { saved } from "./saved";

const preferencesSchema = z.object({
  theme: z.enum(["dark", "light"]),
  /** Null until one is chosen; the browser's language stands in. */
  language: z.nullable(languageCode),
  /** Hides the member's own amounts. */
  masked: z.boolean(),
  loginBySms: z.boolean(),
  lastUsername: z.string(),
  /** How a notice makes itself known while the tab is hidden. */
  desktopNotices: z.boolean(),
  noticeSound: z.boolean(),
  salaryMuted: z.boolean(),
  menuHidden: z.boolean(),
  menuCollapsed: z.boolean(),
  /** Puts the side menu on the right. */
  menuReversed: z.boolean(),
});
export type Preferences = z.output<typeof preferencesSchema>;

export const DEFAULT_PREFERENCES: Preferences = {
  theme: "dark",
  language: null,
  masked: false,
  loginBySms: false,
  lastUsername: "",
  desktopNotices: false,
  noticeSound: false,
  salaryMuted: false,
  menuHidden: false,
  menuCollapsed: false,
  menuReversed: false,
};

const savedIn = (storage: StoragePort) =>
  saved(
    storage,
    "preferences",
    z.partial(preferencesSchema) as z.ZodMiniType<Partial<Preferences>>,
  );

export function loadPreferences(storage: StoragePort): Preferences {
  return { ...DEFAULT_PREFERENCES, ...savedIn(storage).load() };
}

/** Saves each change over what is stored now, so one tab does not undo another's choice. */
export function preferencesFeed(
  changes$: Observable<Partial<Preferences>>,
  storage: StoragePort,
): Observable<Preferences> {
  return defer(() => {
    const start = loadPreferences(storage);
    return changes$.pipe(
      tap((change) => {
        savedIn(storage).save({ ...loadPreferences(storage), ...change });
      }),
      scan((preferences, change) => ({ ...preferences, ...change }), start),
      startWith(start),
    );
  });
}
