import { sql } from "kysely";
import * as calls from "../../../../protocol/agents/campaign-calls";
import { countVisit } from "../../../../protocol/agents/visit-calls";
import { refusal } from "../../../../protocol/errors";
import { roleOf } from "../../../../protocol/settings";
import { staleHint } from "../../../cluster/stale-hint";
import { knownId } from "../../../db/ids";
import { allowance } from "../../../http/rate-limit";
import { lockMember } from "../../../ledger/member-lock";
import type { Module } from "../../../module";
import { periodAt } from "../../../periods";
import { serveReport } from "../../../reports/serve-report";
import type { Tx } from "../../../services";
import { findInvitation } from "../../identity";
import { campaignsReport } from "./campaign-funnel";

/** In five minutes, from all addresses together. */
const MAX_VISITS = 1_000;

/** Takes the agent's lock, and gives the number of their campaigns if no other has this name. */
async function claimName(tx: Tx, agentId: string, name: string, id?: string): Promise<number> {
  await lockMember(tx, agentId);
  const own = await tx.db
    .selectFrom("campaigns")
    .select(["id", sql<boolean>`lower(name) = lower(${name})`.as("isNamed")])
    .where("agent_id", "=", agentId)
    .execute();
  if (own.some((one) => one.isNamed && one.id !== id)) throw refusal("campaign_name_taken");
  return own.length;
}

export const campaignsModule: Module = (context) => {
  const { serve, db, installation, atOnce } = context;
  serveReport(context, calls.getCampaigns, campaignsReport);

  serve(calls.addCampaign, ({ caller: { memberId }, input: { name }, commit }) =>
    commit(async (tx) => {
      if ((await claimName(tx, memberId, name)) >= calls.MAX_CAMPAIGNS)
        throw refusal("too_many_campaigns");
      return tx.db
        .insertInto("campaigns")
        .values({ agent_id: memberId, name, created_at: tx.now })
        .returning(["id", "code"])
        .executeTakeFirstOrThrow();
    }),
  );

  serve(calls.renameCampaign, ({ caller: { memberId }, input: { id, name }, commit }) =>
    commit(async (tx) => {
      await claimName(tx, memberId, name, id);
      await tx.db
        .updateTable("campaigns")
        .set({ name })
        .where((where) => where.and({ id: knownId(id, "campaign_not_found"), agent_id: memberId }))
        .returning("id")
        .executeTakeFirstOrThrow(() => refusal("campaign_not_found"));
      return {};
    }),
  );

  const isCounted = allowance(context, "visits", MAX_VISITS);
  serve(countVisit, async ({ input }) => {
    const invitation = await findInvitation(db, input.code);
    if (!invitation || roleOf(invitation.type, installation.settings) !== "agent") return {};
    const campaignId = invitation.campaignId ?? invitation.inviterId;
    if (!(await isCounted(campaignId))) return {};

    await atOnce(async (tx) => {
      await sql`
        insert into campaign_visits as v (campaign_id, at, visits)
        values (${campaignId}, ${periodAt("daily", tx.now, tx.settings.timeZone).start}, 1)
        on conflict (campaign_id, at) do update set visits = v.visits + 1`.execute(tx.db);
      tx.wake(staleHint("team", invitation.inviterId));
    });
    return {};
  });
};
