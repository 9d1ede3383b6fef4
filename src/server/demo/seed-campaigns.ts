import { sql } from "kysely";
import { DAY_MS, periodAt } from "../periods";
import type { Tx } from "../services";

/** Each with its visits on a usual day. */
const CAMPAIGNS = { "Facebook page": 14, "Tricycle poster": 3, "Viber group": 6 };
const DAYS = 30;

/** Shares the top agent's own players out between three campaigns and the agent's own code. */
export async function seedCampaigns({ db, now, settings }: Tx): Promise<void> {
  const days = Array.from({ length: DAYS }, (_, ago) =>
    periodAt("daily", new Date(+now - ago * DAY_MS), settings.timeZone).start.toISOString(),
  );
  await sql`
    with agent as (select id, created_at from members where username = 'demoagent'),
    planned as (select * from jsonb_each_text(${JSON.stringify(CAMPAIGNS)}::text::jsonb) p (name, visits)),
    made as (
      insert into campaigns (agent_id, name, created_at) select id, name, created_at from agent, planned
      on conflict do nothing returning id, name
    ), joined as (
      update members m set referrer_id = agent.id,
        campaign_id = (select id from made order by name offset abs(hashtext(m.username) % 4) limit 1)
      from agent where m.upline_id = agent.id and m.type = 0 and m.password_hash is null
    )
    insert into campaign_visits (campaign_id, at, visits)
    select id, at, ceil(visits * (0.5 + random()))
    from (select id, visits::int from made join planned using (name) union all select id, 2 from agent) usual,
      unnest(${days}::text[]::timestamptz[]) at
    on conflict do nothing`.execute(db);
}
