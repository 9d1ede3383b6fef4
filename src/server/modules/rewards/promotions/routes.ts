import * as calls from "../../../../protocol/rewards/promotion-calls";
import { readPage } from "../../../db/paging";
import { whenChanged } from "../../../jobs/when-changed";
import type { Module } from "../../../module";
import { readingOf } from "../../../services";
import { getMember } from "../../identity";
import { apply, approve, listApplications, reject } from "./applications";
import { rewardAllPlay } from "./earning";
import { join } from "./joining";
import { listedPromotions, savePromotion, toPromotion } from "./promotions";
import { readReferral, referralJob, REWARD_REFERRALS } from "./referral";
import { readActivities } from "./activities";
import { announceTurns } from "./turns";

export const promotionsModule: Module = (context) => {
  const { serve, jobs, db, transact, installation } = context;

  serve(calls.getPromotions, async ({ input }) => {
    const reading = readingOf(context);
    const rows = await listedPromotions(reading);
    return { promotions: rows.map((row) => toPromotion(row, reading.now, input.language)) };
  });
  serve(calls.getActivities, async ({ caller }) => ({
    activities: await readActivities(readingOf(context), await getMember(db, caller.memberId)),
  }));
  serve(calls.joinPromotion, async ({ caller, input }) => {
    await transact((tx) => join(tx, caller.memberId, input.id));
    return {};
  });
  serve(calls.applyForPromotion, async ({ caller, input }) => {
    await transact((tx) => apply(tx, caller.memberId, input));
    return {};
  });
  serve(calls.getReferral, ({ caller, input }) =>
    readReferral(readingOf(context), caller.memberId, input),
  );

  serve(calls.listPromotions, async ({ input }) => {
    const all = db.selectFrom("promotions").selectAll().orderBy("position", "desc");
    const { rows, totalPages } = await readPage(all, input);
    return { content: rows.map(({ id, body }) => ({ id, ...body })), totalPages };
  });
  serve(calls.createPromotion, ({ input, commit }) => commit((tx) => savePromotion(tx, input)));
  serve(calls.replacePromotion, ({ input: { id, ...draft }, commit }) =>
    commit((tx) => savePromotion(tx, draft, id)),
  );

  serve(calls.listActivityApplications, ({ input }) => listApplications(db, input));
  serve(calls.approveActivity, ({ input, commit }) => commit((tx) => approve(tx, input.id)));
  serve(calls.rejectActivity, ({ input, commit }) =>
    commit((tx) => reject(tx, input.id, input.reason)),
  );

  jobs.add("announce promotions' turns", announceTurns);
  jobs.add(
    "reward play",
    whenChanged(() => installation.settings.modules.promotions, rewardAllPlay),
  );
  jobs.add(REWARD_REFERRALS, referralJob());
};
