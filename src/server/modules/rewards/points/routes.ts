import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import * as calls from "../../../../protocol/rewards/point-calls";
import { DEFAULT_LANGUAGE } from "../../../../protocol/language/languages";
import { readPage } from "../../../db/paging";
import { lockMember } from "../../../ledger/member-lock";
import { movePoints, readPoints } from "../../../ledger/points";
import type { Module } from "../../../module";
import { matches } from "../../../reports/report-rows";
import { serveReport } from "../../../reports/serve-report";
import { readingOf } from "../../../services";
import { checkPaymentPassword } from "../../identity";
import { exclusionOf } from "../../protection";
import { admitToRewards } from "../claims/grant";
import { convert } from "./conversion";
import { allGoods, goodsOnOffer, saveGoods } from "./goods";
import { decide, redeem } from "./redemptions";
import { goodsName, pointRecord, redemptionRecord } from "./reports";

export const pointsModule: Module = (context) => {
  const { serve, db, installation } = context;

  serve(calls.getPoints, async ({ caller }) => {
    const { points, progress } = await readPoints(db, caller.memberId);
    return { points, progress: Math.max(progress, 0) };
  });
  serve(calls.getPointRules, () => {
    const { betPerPoint, pointValue, minConvertPoints } = installation.settings;
    return { betPerPoint, pointValue, minConvertPoints };
  });
  serve(calls.getGoods, async ({ caller, input }) => ({
    list: (await exclusionOf(readingOf(context), caller.memberId))
      ? []
      : await goodsOnOffer(db, input.language),
  }));
  serveReport(context, calls.getRedemptions, redemptionRecord);
  serveReport(context, calls.getPointEntries, pointRecord);

  serve(calls.redeemGoods, async ({ caller: { memberId }, input, commit }) => {
    await checkPaymentPassword(context, memberId, input.paymentPassword);
    return commit((tx) => redeem(tx, memberId, input));
  });
  serve(calls.convertPoints, async ({ caller: { memberId }, input, commit }) => {
    await checkPaymentPassword(context, memberId, input.paymentPassword);
    return commit((tx) => convert(tx, memberId, input));
  });

  serve(calls.listGoods, async () => ({
    content: await allGoods(db).orderBy("position").execute(),
  }));
  serve(calls.createGoods, ({ input, commit }) => commit((tx) => saveGoods(tx, input)));
  serve(calls.replaceGoods, ({ input, commit }) => commit((tx) => saveGoods(tx, input)));

  serve(calls.listRedemptions, async ({ input }) => {
    const { rows, totalPages } = await readPage(
      db
        .selectFrom("redemptions as r")
        .innerJoin("members", "members.id", "member_id")
        .select([
          "r.id",
          "member_id as memberId",
          "username",
          "lock_reason as lockReason",
          goodsName(DEFAULT_LANGUAGE).as("name"),
        ])
        .select(["quantity", "points", "amount", "r.status", "delivery", "remark"])
        .select(sql<string>`iso_time(r.created_at)`.as("at"))
        .where(matches("r.status", input.status))
        .orderBy("position"),
      input,
    );
    return { content: rows, totalPages };
  });
  serve(calls.approveRedemption, ({ input, commit }) =>
    commit((tx) => decide(tx, input.id, "approved", input.remark)),
  );
  serve(calls.rejectRedemption, ({ input, commit }) =>
    commit((tx) => decide(tx, input.id, "rejected", input.reason)),
  );

  serve(calls.adjustPoints, ({ input: { memberId, points: change, reason: remark }, commit }) =>
    commit(async (tx) => {
      await (change > 0 ? admitToRewards : lockMember)(tx, memberId);
      await movePoints(tx, { reason: "adjusted", cause: randomUUID(), remark, memberId, change });
      return { points: (await readPoints(tx.db, memberId)).points };
    }),
  );
};
