/** What a page tells a service worker that waits: the path of the script that it started from. */
export interface PageMessage {
  readonly script: string;
}

export type WorkerMessage =
  /** A notification was tapped. */
  | { readonly kind: "open"; readonly path: string }
  /** The page is of another release than the worker that waits. */
  | { readonly kind: "outdated" };
