import type { Observable } from "rxjs";
import { sendLine } from "../../protocol/community/chat-calls";
import { PROCESS_CALLS } from "../../protocol/agents/contract-calls";
import { login } from "../../protocol/accounts/session-calls";
import { toCallError } from "../../protocol/errors";
import type { Contract } from "../../protocol/live/member-state";
import type { MockClient } from "./mock-client";
import type { MockServer } from "./mock-server";
import { ScenarioError, show } from "./scenario-error";
import type { Action, ANSWERS } from "./scenario-format";
import { words } from "./wording";

/** What only a page can do. Without one, these parts of an action do nothing. */
export interface ReplayPage {
  readonly navigate: (to: string) => void;
  readonly setHidden: (hidden: boolean) => void;
}

interface Scene {
  readonly server: MockServer;
  readonly client: MockClient;
  readonly page: ReplayPage | undefined;
}

type Answer = Extract<Action, { type: (typeof ANSWERS)[number] }>;

/** The user would see a failure on the page, and go on. So does the scenario. */
function send<T>(reply$: Observable<T>, { client }: Scene, then?: (reply: T) => void): void {
  reply$.subscribe({
    next: then,
    error: (error: unknown) => client.ports.report(`A call failed: ${toCallError(error).message}`),
  });
}

function contractFor({ type, id }: Answer, { server }: Scene): Contract {
  const status = type === "terminate" ? "accepted" : "pending";
  const found = [...server.account.log.contracts.values()].find(
    (contract) => contract.status === status && (id ?? contract.id) === contract.id,
  );
  if (found) return found;
  const about = { id: id ? ` ${show(id)}` : "", action: type };
  throw new ScenarioError(words(status === "pending" ? "noOffer" : "noContract", about));
}

function answerOffer(answer: Answer, scene: Scene): void {
  const { id, kind } = contractFor(answer, scene);
  const { type: action, terminateDownlines } = answer;
  const input = { contractId: id, action, terminateDownlines };
  send(scene.client.runtime.command(PROCESS_CALLS[kind], input), scene);
}

/** Does what a user would, through the same runtime functions and calls as the page's buttons. */
export function act(action: Action, scene: Scene): void {
  const { server, client, page } = scene;
  const { runtime } = client;
  switch (action.type) {
    case "refresh":
      return runtime.refresh();
    case "login": {
      const credentials = { username: server.account.info.userName, password: "not checked" };
      return send(runtime.command(login, credentials), scene, ({ token }) => runtime.signIn(token));
    }
    case "logout":
      return runtime.signOut();
    case "hide":
      return page?.setHidden(true);
    case "show":
      page?.setHidden(false);
      return client.page.wakes$.next();
    case "navigate":
      return page?.navigate(action.to);
    case "openChat":
      page?.navigate("/chat");
      return runtime.watchChat(true);
    case "closeChat":
      page?.navigate("/");
      return runtime.watchChat(false);
    case "say":
      return send(runtime.command(sendLine, { text: action.text }), scene);
    case "accept":
    case "reject":
    case "terminate":
      return answerOffer(action, scene);
  }
}
