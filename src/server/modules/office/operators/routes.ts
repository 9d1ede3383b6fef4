import { TOTP } from "otpauth";
import * as calls from "../../../../protocol/office/operator-calls";
import { refusal } from "../../../../protocol/errors";
import { bearerOf } from "../../../http/guard";
import type { Module } from "../../../module";
import { changeRole, disable, findOperator, invite, readOperators, reset } from "./accounts";
import { act } from "../oversight/act";
import { changePassword, claim, endOperatorLogin, findInvited, logIn, unlock } from "./logins";

/** Nobody can shut themselves out, so the last operator cannot lock the door on everyone. */
function another(name: string, operator: string | undefined): string {
  if (name === operator) throw refusal("own_account");
  return name;
}

export const operatorsModule: Module = (context) => {
  const { serve, db, installation } = context;

  serve(calls.operatorLogin, async ({ input: typed, browser: { address } }) => {
    const input = { ...typed, name: typed.name.toLowerCase() };
    // An unknown name stays out of the log: it may be a password typed into the wrong field.
    if (!(await findOperator(db, input.name))) return logIn(context, input);
    const action = { operator: input.name, address, call: calls.operatorLogin, input: {} };
    return act(context, action, () => logIn(context, input));
  });
  serve(calls.readSetup, async ({ input }) => {
    const { name, secret } = await findInvited(context, input.setupToken);
    const issuer = installation.settings.brand;
    return { name, secret, uri: new TOTP({ issuer, label: name, secret }).toString() };
  });
  serve(calls.finishSetup, async ({ input, browser: { address } }) => {
    const invited = await findInvited(context, input.setupToken);
    const action = { operator: invited.name, address, call: calls.finishSetup, input: {} };
    return act(context, action, () => claim(db, invited, input));
  });

  serve(calls.getOperator, async ({ operator: name = "" }) => ({
    name,
    role: (await findOperator(db, name))?.role ?? "owner",
  }));
  // The guard has counted it, as it does every write.
  serve(calls.noteOperatorActivity, () => ({}));
  serve(calls.unlockOperator, ({ operator = "", request, input }) =>
    unlock(db, { name: operator, token: bearerOf(request) }, input.password).then(() => ({})),
  );
  serve(calls.operatorLogout, ({ request }) =>
    endOperatorLogin(db, bearerOf(request)).then(() => ({})),
  );
  serve(calls.changeOperatorPassword, ({ operator = "", request, input }) =>
    changePassword(db, { name: operator, token: bearerOf(request) }, input).then(() => ({})),
  );

  serve(calls.listOperators, async () => ({ content: await readOperators(db) }));
  serve(calls.addOperator, ({ input }) => invite(db, input.name, input.role));
  serve(calls.changeOperatorRole, ({ input, operator }) =>
    changeRole(db, another(input.name, operator), input.role).then(() => ({})),
  );
  serve(calls.resetOperator, ({ input, operator }) => reset(db, another(input.name, operator)));
  serve(calls.disableOperator, ({ input, operator }) =>
    disable(db, another(input.name, operator)).then(() => ({})),
  );
};
