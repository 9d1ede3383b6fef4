/** What a push carries to the service worker, as JSON. It is worded already. */
export interface PushPayload {
  readonly title: string;
  readonly body: string;
  readonly lang: string;
  /** A later push with the same tag takes this one's place. */
  readonly tag: string;
  /** The page that a tap opens. */
  readonly path: string;
  /** The operator's logo, if they have one. */
  readonly icon?: string;
}
