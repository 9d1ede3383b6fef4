-- Every key is derived from the data key, which is stored encrypted.
alter table installation drop column node_secret;

-- The member's play since `counted_since`. See protection/limit-totals.sql.
alter table limits
  add column counted_since timestamptz not null default 'infinity',
  add column staked bigint not null default 0,
  add column net bigint not null default 0,
  add column bonus_net bigint not null default 0,
  set (fillfactor = 50);
