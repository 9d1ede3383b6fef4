/** What a push carries to the service worker, as JSON. It is worded already. */
export interface PushPayload {
  readonly title: string;
  readonly body: string;
  readonly lang: string;
  /** The same push, sent again, takes the first one's place. */
  readonly tag: string;
  /** The page that a tap opens. */
  readonly path: string;
  /** The operator's logo, if they have one. */
  readonly icon?: string;
}
