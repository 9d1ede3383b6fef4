import { heardFrom, loginOfOpenTabs, type TabMessage } from "../../streams/tabs";
import type { Ports } from "../../streams/ports";
import type { Client } from "../library/client";
import { TOKEN_KEY } from "../runtime";
import { openTabs } from "../transport/open-tabs";
import { dropSubscription } from "../ui/browser/push-subscription";

/** No secret: it only spares a visitor's tab the wait for an answer. */
const SOME_TAB_SIGNED_IN = "signedIn";

const tabs = openTabs();
const tell = (message: TabMessage): void => tabs.send(message);
/** A tab that was busy or asleep answers late. That still counts, until this one has had a login. */
let awaitsAnswer = false;

/** The token of another open tab, for one that has none. */
export async function borrowLogin(ports: Ports): Promise<string | undefined> {
  const { tabStorage, deviceStorage } = ports;
  if (tabStorage.get(TOKEN_KEY) ?? !deviceStorage.get(SOME_TAB_SIGNED_IN)) return undefined;
  const token = await new Promise<string | undefined>((heard) =>
    loginOfOpenTabs(tabs, ports).subscribe(heard),
  );
  awaitsAnswer = token === undefined;
  if (awaitsAnswer) deviceStorage.remove(SOME_TAB_SIGNED_IN);
  return token;
}

/** The same client, which now lends its login to new tabs and signs out together with the others. */
export function shareLogin(client: Client): Client {
  const { tabStorage, deviceStorage } = client;
  client.login$.subscribe(({ status }) => {
    if (status !== "visitor") awaitsAnswer = false;
    if (status === "signedIn") deviceStorage.set(SOME_TAB_SIGNED_IN, "yes");
  });
  heardFrom(tabs).subscribe((message) => {
    const { kind } = message;
    const token = tabStorage.get(TOKEN_KEY);
    if (kind === "signedIn" && awaitsAnswer) client.signIn(message.token);
    if (kind === "signedOut" && token) client.signOut({ expired: true });
    if (kind === "whoIsSignedIn" && token) {
      deviceStorage.set(SOME_TAB_SIGNED_IN, "yes");
      tell({ kind: "signedIn", token });
    }
  });

  return {
    ...client,
    signOut() {
      tell({ kind: "signedOut" });
      deviceStorage.remove(SOME_TAB_SIGNED_IN);
      client.signOut();
      void dropSubscription();
    },
  };
}
