import * as calls from "../../../protocol/agents/campaign-calls";
import { refusal } from "../../../protocol/errors";
import { answer } from "../mock-answer";
import { earningsOf } from "./insight-answers";
import { having, rangeOf, reportOf, sum, sums, within } from "./paging";
import { downlinesOf } from "./team-answers";

const NOBODY = { visits: 0, registrations: 0, firstDeposits: 0, validBet: 0, earned: 0 };

export const CAMPAIGN_ANSWERS = [
  answer(calls.addCampaign, ({ state: { team }, request: { name } }) => {
    const code = `K${String(team.campaigns.size + 1).padStart(11, "0")}`;
    team.campaigns.set(code, name);
    return { id: code, code };
  }),
  answer(calls.renameCampaign, ({ state: { team }, request: { id, name } }) => {
    if (!team.campaigns.has(id)) throw refusal("campaign_not_found");
    team.campaigns.set(id, name);
    return {};
  }),
  // A scenario does not say by which link anyone came, so all came by the agent's own code.
  answer(calls.getCampaigns, (asked) => {
    const { account, state, request } = asked;
    const { id, referralCode } = account().info;
    const at = rangeOf(request).start.toISOString();
    const team = downlinesOf(asked, request);
    const joined = within(
      team.map((member) => ({ ...member, at: member.joinedAt })),
      request,
    );
    const own = {
      ...{ id, at, name: referralCode, code: referralCode, isDefault: true },
      ...{ visits: joined.length, registrations: joined.length, ...sums(team, "validBet") },
      firstDeposits: sum(joined, ({ deposits }) => Math.sign(deposits)),
      ...sums(having(earningsOf(asked), { isRest: false }), "earned"),
    };
    const named = [...state.team.campaigns].map(([code, name]) => ({
      ...{ id: code, at, name, code, isDefault: false },
      ...NOBODY,
    }));
    return reportOf([...named, own], request, (rows) => sums(rows, ...calls.FUNNEL_FIELDS));
  }),
];
