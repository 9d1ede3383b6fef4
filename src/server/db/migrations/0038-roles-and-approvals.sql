alter table operators add column role text not null default 'owner'
  check (role in ('owner', 'finance', 'support', 'content', 'auditor'));

alter table operator_logins add column active_at timestamptz not null default now();

-- Money that an operator moved alone, or asked a second one to approve.
create table approvals (
  id uuid primary key default gen_random_uuid(),
  at timestamptz not null,
  operator text not null,
  member_id uuid not null references members,
  kind text not null check (kind in ('grant', 'payout')),
  amount bigint not null,
  call text not null,
  input jsonb not null,
  -- The idempotency key that it came with, if the call takes one.
  key_use jsonb,
  status text not null check (status in ('alone', 'waiting', 'approved', 'rejected'))
);
create index approvals_by_status on approvals (status, at);

-- An installation that is already running chooses its own amount.
update installation set settings = settings || '{"secondApprovalAbove": null}';

alter table operator_actions add column member_id uuid, add column amount bigint;
alter table operator_outcomes add column before jsonb, add column after jsonb;

-- The new columns say what earlier rows were about. Nothing that they held changes.
alter table operator_actions disable trigger append_only;
update operator_actions a set member_id = s.member_id,
  amount = coalesce((case when jsonb_typeof(a.input -> 'amount') = 'number' then a.input ->> 'amount' end)::bigint, s.amount)
from (
  select id, id as member_id, null::bigint as amount from members
  union all select id, member_id, amount from withdrawals
  union all select id, member_id, amount from deposits
  union all select id, member_id, null from redemptions
  union all select id, member_id, null from activities
  union all select id, member_id, null from agent_applications
  union all select id, member_id, null from feedback
  union all select id, member_id, null from chat_lines
) s
where s.id::text = coalesce(a.input ->> 'memberId', a.input ->> 'downlineId', a.input ->> 'id');
alter table operator_actions enable trigger append_only;
