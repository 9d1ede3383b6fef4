import { fromEvent, map } from "rxjs";
import type { TabsPort } from "../../streams/ports";

/** The browser's other tabs on this origin. Nothing that passes between them is stored. */
export function openTabs(): TabsPort {
  const channel = new BroadcastChannel("riverboat");
  return {
    send: (message) => channel.postMessage(message),
    messages$: fromEvent<MessageEvent<unknown>>(channel, "message").pipe(map(({ data }) => data)),
  };
}
