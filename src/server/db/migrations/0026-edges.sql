-- The highest rate that any tier of the contract pays.
alter table contracts add column top_rate_ppm integer not null default 0;
update contracts set top_rate_ppm = (
  select coalesce(max(greatest(t."ratePpm", t."profitRatePpm", t."lossRatePpm")), 0)
  from jsonb_to_recordset(tiers) as t ("ratePpm" integer, "profitRatePpm" integer, "lossRatePpm" integer));
create index contracts_of_the_house on contracts (downline_id, ends_at) where upline_id is null;

-- On a game with a thin edge, `unsalaried` of a stake earns no salary, and `unrewarded` of it no
-- rebate, points or prizes. `edge` is what the house expects to keep of the stakes, and `spare` what
-- is left of that for cash back. Play from before counts in full, as was promised when it was made.
alter table rounds
  add column unsalaried bigint not null default 0,
  add column unrewarded bigint not null default 0;
alter table member_buckets
  add column unsalaried bigint not null default 0,
  add column won_unsalaried bigint not null default 0,
  add column edge bigint not null default 0;
alter table member_days
  add column unrewarded bigint not null default 0,
  add column edge bigint not null default 0,
  add column spare bigint not null default 0;

-- The only rounds that can have been open when a period ended.
create index rounds_outlasting on rounds (settled_at)
where settled_at is null
  or date_bin('5 minutes', settled_at, 'epoch') > date_bin('5 minutes', created_at, 'epoch');
