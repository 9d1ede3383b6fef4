-- An agent's pay by kind, traced to each branch of their team: `member_id` and all below.
create table earnings (
  agent_id uuid not null,
  -- The upline of `member_id`, so that one level of the tree is one range of the key.
  parent_id uuid not null,
  -- The hour for a direct downline, since days are compared in part. Further down, the day.
  at timestamptz not null,
  member_id uuid not null,
  kind text not null,
  -- The stakes that counted toward the contract, and those of them that won.
  counted bigint not null,
  won bigint not null,
  earned bigint not null,
  primary key (agent_id, parent_id, at, member_id, kind)
) with (fillfactor = 70);

-- Periods whose statements are not in `earnings` yet.
create table untraced_periods (
  id uuid primary key default gen_random_uuid(),
  kind text not null,
  period_start timestamptz not null,
  period_end timestamptz not null,
  agent_ids uuid[] not null
);
create index untraced_periods_by_end on untraced_periods (period_end);
insert into untraced_periods (kind, period_start, period_end, agent_ids)
select kind, period_start, period_end, array_agg(member_id) from statements group by 1, 2, 3;

create table campaigns (
  id uuid primary key default gen_random_uuid(),
  agent_id uuid not null references members,
  name text not null,
  -- A member's own code is hexadecimal, so none begins with K.
  code text not null unique default 'K' || upper(substr(md5(gen_random_uuid()::text), 1, 11)),
  created_at timestamptz not null
);
create unique index campaigns_by_name on campaigns (agent_id, lower(name));

alter table members add column campaign_id uuid references campaigns;

-- A count by day, and nothing of who came.
create table campaign_visits (
  -- The agent's id stands for the campaign of their own code.
  campaign_id uuid not null,
  at timestamptz not null,
  visits integer not null,
  primary key (campaign_id, at)
);
