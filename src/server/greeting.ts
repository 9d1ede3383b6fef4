import { OFFICE_PATH } from "../protocol/paths";
import { DEMO_ACCOUNTS, DEMO_PASSWORD, DEMO_PAYMENT_PASSWORD } from "./demo/accounts";
import type { RunningServer } from "./start";

const KINDS = { player: "player", vip: "VIP", topAgent: "top agent", subAgent: "sub-agent" };

/** What a start prints. A secret that the operator supplied is never among it. */
export function greeting({ url, context }: RunningServer, address = url): string {
  const { config, installation } = context;
  const lines = [`Riverboat is ready at ${config.publicUrl ?? address}`];
  if (config.mode !== "demo") {
    if (config.sandbox.includes("providers"))
      lines.push("The sandbox providers are on: any member can credit their own deposits.");
    return lines.join("\n");
  }

  lines.push(
    "",
    `Demo accounts (play money), with password ${DEMO_PASSWORD} and payment password ${DEMO_PAYMENT_PASSWORD}:`,
    ...DEMO_ACCOUNTS.map(({ username, kind }) => `  ${username.padEnd(14)}${KINDS[kind]}`),
    "",
    `The back office is at ${config.publicUrl ?? address}${OFFICE_PATH}, with a demo operator.`,
    "",
  );
  if (!config.operatorKey) lines.push(`OPERATOR_KEY=${installation.secrets.operatorKey}`);
  if (!config.webhookSecret) lines.push(`WEBHOOK_SECRET=${installation.secrets.webhookSecret}`);
  return lines.join("\n");
}
