import { demoOperatorLogin } from "../../protocol/office/operator-calls";
import { refusal } from "../../protocol/errors";
import type { Module } from "../module";
import { act, findOperator, startOperatorLogin } from "../modules/office";

const DEMO_OPERATOR = "demooperator";

/** An account with no password, entered by one click until it is disabled or reset. */
export const demoOperatorModule: Module = (context) => {
  const { serve, db } = context;

  serve(demoOperatorLogin, async ({ browser: { address } }) => {
    await db
      .insertInto("operators")
      .values({ name: DEMO_OPERATOR, totp_secret: "" })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const operator = await findOperator(db, DEMO_OPERATOR);
    if (!operator || operator.disabled || operator.setup_hash || operator.totp_secret)
      throw refusal("operator_not_found", "The demo's operator was disabled or reset.");

    const action = { operator: DEMO_OPERATOR, address, call: demoOperatorLogin, input: {} };
    return act(context, action, () => startOperatorLogin(db, operator.id));
  });
};
