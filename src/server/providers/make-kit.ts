import * as hooks from "../../protocol/providers/calls";
import type { Services } from "../services";
import { clearDifferences, reportDifference } from "./differences";
import type { SendHook } from "./hook-sender";
import type { ProviderKit } from "./kit";
import { findPlayer } from "./players";
import { moneyOf } from "./provider";
import { request, serviceUrl } from "./request";
import { signedWith } from "./signatures";
import { openStore } from "./store";

/** A module moves money only through the hooks, as any outsider does. */
export function makeKit(services: Services, name: string, send: SendHook): ProviderKit {
  const { config, installation, db, atOnce } = services;
  return {
    env: config.variables,
    hasPlayMoney: config.sandbox.includes("providers"),
    log: services.log.child({ provider: name }),
    money: () => moneyOf(installation.settings),
    hooks: {
      payment: (input) => send(hooks.reportPayment, input),
      order: (input) => send(hooks.reportOrder, input),
      balance: (input) => send(hooks.vendorBalance, input),
      bet: (input) => send(hooks.vendorBet, input),
      win: (input) => send(hooks.vendorWin, input),
      rollback: (input) => send(hooks.vendorRollback, input),
      close: (input) => send(hooks.vendorClose, input),
    },
    async findPlayer(playerId) {
      const found = await findPlayer(db, name, playerId);
      if (!found) return undefined;
      const { memberId: _memberId, ...player } = found;
      return player;
    },
    store: openStore(services, name),
    differences: {
      report: ({ kind, reference, ours, theirs, note }) =>
        atOnce((tx) => reportDifference(tx, name, { kind, reference, ours, theirs, note })),
      clear: ({ kind, reference }) => atOnce((tx) => clearDifferences(tx, name, kind, [reference])),
    },
    request,
    serviceUrl: (variable) => serviceUrl(variable, config.variables[variable]),
    signedWith,
  };
}
