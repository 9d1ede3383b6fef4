create table rewards (
  id uuid primary key default gen_random_uuid(),
  position bigint generated always as identity,
  member_id uuid not null references members,
  -- Names the cause, such as vip:3. A cause is rewarded once.
  key text not null,
  source text not null,
  texts jsonb,
  form text not null,
  -- Null until a ticket is opened.
  amount bigint check (amount >= 0),
  -- A ticket's odds as they were when it was granted: what is shown is what is drawn from.
  odds jsonb,
  wagering_times integer not null,
  status text not null check (status in ('granted', 'claimable', 'claimed', 'expired')),
  created_at timestamptz not null,
  opens_at timestamptz not null,
  expires_at timestamptz not null,
  claimed_at timestamptz,
  -- It binds the account until the member's lifetime valid bet reaches this. So no bet writes here.
  wager_until bigint,
  -- What was taken back, once it has been given up.
  returned bigint,
  unique (member_id, key)
);
create index rewards_by_member on rewards (member_id, created_at);
create index rewards_waiting on rewards (expires_at) where status in ('granted', 'claimable');

-- How much of each day's valid bet has had its rebate.
create table rebated_days (
  member_id uuid not null references members,
  at timestamptz not null,
  stake bigint not null,
  primary key (member_id, at)
);

-- One row: the moment up to which cash back has been granted.
create table cashback_mark (
  singleton boolean primary key default true check (singleton),
  until timestamptz not null
);

create table promotions (
  id uuid primary key default gen_random_uuid(),
  position bigint generated always as identity,
  body jsonb not null,
  enabled boolean not null,
  created_at timestamptz not null
);

-- A member's part in a promotion.
create table activities (
  id uuid primary key default gen_random_uuid(),
  position bigint generated always as identity,
  promotion_id uuid not null references promotions,
  member_id uuid not null references members,
  -- The start of the day or week that it is for, or 'epoch' for a promotion that does not repeat.
  cycle timestamptz not null,
  kind text not null,
  terms jsonb not null,
  status text not null check (status in ('joined', 'pending', 'rejected', 'approved')),
  created_at timestamptz not null,
  ends_at timestamptz,
  -- The profile detail that a registration bonus was given for.
  proof text,
  comment text,
  upload_ids uuid[] not null default '{}',
  reason text,
  reward_id uuid references rewards,
  unique (promotion_id, proof)
);
create unique index activities_once on activities (member_id, promotion_id, cycle)
  where status <> 'rejected';
create index activities_by_member on activities (member_id, position);
create index activities_applications on activities (status, position) where kind = 'application';

create index members_by_referrer on members (referrer_id) where referrer_id is not null;
