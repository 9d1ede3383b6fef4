import { chargeBack, refundDeposit } from "../../../protocol/office/calls";
import { reportOrder } from "../../../protocol/providers/calls";
import { listOrders, settleOrder } from "../../../protocol/providers/office-calls";
import type { Module } from "../../module";
import { pollOrders } from "./order-polling";
import { applyOrderReport, pageOfOrders, settleByHand } from "./order-reports";
import { ordersJob } from "./orders";
import { recordChargeback, refund } from "./refunds";

export const ordersModule: Module = ({ serve, jobs, db, providers }) => {
  serve(reportOrder, ({ input: { provider, id, ...report }, commit }) =>
    commit((tx) => applyOrderReport(tx, provider, id, report).then(() => ({}))),
  );

  serve(refundDeposit, ({ input, commit }) => commit((tx) => refund(tx, providers, input)));
  serve(chargeBack, ({ input, commit }) => commit((tx) => recordChargeback(tx, input)));
  serve(listOrders, ({ input }) => pageOfOrders(db, input));
  serve(settleOrder, ({ input, commit }) =>
    commit((tx) => settleByHand(tx, input).then(() => ({}))),
  );

  for (const [name, provider] of providers) {
    if (provider.payouts ?? provider.refunds)
      jobs.add(ordersJob(name), (services) => pollOrders(services, name, provider));
  }
};
