import * as sandbox from "../../protocol/sandbox/calls";
import { refusal } from "../../protocol/errors";
import { welcome } from "./account-answers";
import { answer } from "./mock-answer";

/** No password is checked, so any will do. */
const ANY_PASSWORD = "*";

/** The demo panel lists the scenario's own member, and signs them in. */
export const DEMO_ANSWERS = [
  answer(sandbox.getDemo, ({ state }) => ({
    accounts: state.accounts.map(({ info }) => ({
      username: info.userName,
      kind: info.role === "agent" ? ("topAgent" as const) : ("player" as const),
    })),
    password: ANY_PASSWORD,
    paymentPassword: ANY_PASSWORD,
  })),
  answer(sandbox.loginAsDemo, ({ request, state }) =>
    welcome(state.accounts.find(({ info }) => info.userName === request.username)),
  ),
  // No game is launched here, so there is no table to sit at.
  ...[sandbox.openTable, sandbox.openTrial, sandbox.playRound].map((call) =>
    answer(call, () => {
      throw refusal("invalid_game_token");
    }),
  ),
];
