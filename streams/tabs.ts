import { defer, filter, map, type Observable, of, take, timeout } from "rxjs";
import * as z from "zod/mini";
import type { Ports, TabsPort } from "./ports";

/** How long a new tab holds back its page for an open one, which the browser may have put to sleep. */
export const ANSWER_WITHIN_MS = 1_000;

const messageSchema = z.union([
  z.object({ kind: z.enum(["whoIsSignedIn", "signedOut"]) }),
  z.object({ kind: z.literal("signedIn"), token: z.string() }),
]);
export type TabMessage = z.output<typeof messageSchema>;

/** What the other tabs say. One of another release may say what this cannot read, which is passed over. */
export function heardFrom(tabs: TabsPort): Observable<TabMessage> {
  return tabs.messages$.pipe(
    map((message) => messageSchema.safeParse(message).data),
    filter((message) => message !== undefined),
  );
}

/** Asks on subscription. Emits the first token that a tab offers, or nothing in time, and completes. */
export function loginOfOpenTabs(
  tabs: TabsPort,
  { scheduler }: Pick<Ports, "scheduler">,
): Observable<string | undefined> {
  return defer(() => {
    tabs.send({ kind: "whoIsSignedIn" } satisfies TabMessage);
    return heardFrom(tabs);
  }).pipe(
    filter((message) => message.kind === "signedIn"),
    map(({ token }) => token),
    take(1),
    timeout({ first: ANSWER_WITHIN_MS, with: () => of(undefined), scheduler }),
  );
}
