import { type ReactNode, useEffect, useState } from "react";
import { fetchCode } from "../../widgets/screens/fetch-code";
import type * as laterParts from "./later-parts";
import { PageFailed } from "../../widgets/screens/lazy-page";

type Parts = typeof laterParts;

let fetched: Parts | undefined;

/** Fetches the dialogs, the menus and a member's controls. From then on they render at once. */
export async function fetchLaterParts(): Promise<Parts> {
  return (fetched ??= await fetchCode(() => import("./later-parts")));
}

interface LaterProps {
  /** Nothing is fetched until it is true. */
  readonly wanted?: boolean;
  readonly meanwhile?: ReactNode;
  readonly children: (parts: Parts) => ReactNode;
}

/** Renders with the later parts once they are here. Suspense would hold them back by up to 300 ms. */
export function Later({ wanted = true, meanwhile, children }: LaterProps): ReactNode {
  const [outcome, setOutcome] = useState<{ parts?: Parts; error?: unknown }>({});
  const parts = outcome.parts ?? fetched;
  const isMissing = wanted && !parts;

  useEffect(() => {
    if (!isMissing) return;
    fetchLaterParts().then(
      (arrived) => setOutcome({ parts: arrived }),
      (error: unknown) => setOutcome({ error }),
    );
  }, [isMissing]);

  if (parts) return children(parts);
  return wanted && outcome.error ? <PageFailed error={outcome.error} /> : meanwhile;
}
