-- A claimed reward that has wagering. Its money is in ledger accounts that are named for its id.
create table bonuses (
  id uuid primary key references rewards,
  position bigint generated always as identity,
  member_id uuid not null references members,
  -- Shown in the account record.
  remark text,
  required bigint not null check (required > 0),
  wagered bigint not null default 0,
  -- The percentage of a stake that counts, by game type. A type that is not named counts in full.
  weights jsonb not null,
  max_stake bigint,
  claimed_at timestamptz not null,
  expires_at timestamptz,
  -- Null while it is being wagered.
  outcome text check (outcome in ('met', 'spent', 'givenUp', 'forfeited', 'expired')),
  -- What went back to the house.
  returned bigint not null default 0
) with (fillfactor = 80);
create index bonuses_open on bonuses (member_id, position) where outcome is null;

-- What each bonus paid of each standing bet, while the round is open.
create table bonus_stakes (
  round_id uuid not null,
  bet text not null,
  bonus_id uuid not null references bonuses,
  amount bigint not null check (amount > 0),
  primary key (round_id, bet, bonus_id)
);
create index bonus_stakes_by_bonus on bonus_stakes (bonus_id);

alter table rounds
  -- The parts of the stake and of the payout that were bonus money.
  add column bonus_stake bigint not null default 0,
  add column bonus_payout bigint not null default 0,
  -- The time of the last bet, if the round has had more than one.
  add column raised_at timestamptz;
create index rounds_raised on rounds (member_id, raised_at) where raised_at is not null;

update rounds r set raised_at = bets.last_at
from (
  select provider, member_id, vendor_round_id, max(at) as last_at from vendor_transactions
  where kind = 'bet' group by 1, 2, 3 having count(*) > 1
) bets
where (r.provider, r.member_id, r.vendor_round_id) = (bets.provider, bets.member_id, bets.vendor_round_id);

alter table rewards
  -- The deposit that earned it.
  add column deposit bigint,
  drop constraint rewards_status_check,
  add check (status in ('granted', 'claimable', 'claimed', 'expired', 'forfeited'));

-- A deposit and its reward were written at one moment.
update rewards r set deposit = d.amount
from activities a, deposits d
where a.reward_id = r.id and a.kind = 'deposit' and r.status <> 'expired' and r.returned is null
  and (d.member_id, d.status, d.closed_at) = (r.member_id, 'credited', r.created_at);

-- Rewards that were claimed as cash keep their terms: every stake counts in full, with no deadline.
insert into bonuses (id, member_id, remark, required, wagered, weights, claimed_at, outcome, returned)
select r.id, r.member_id, t.remark, required,
  case when r.returned is null then greatest(0, least(required, required - (r.wager_until - staked))) else 0 end,
  '{}', r.claimed_at,
  case when r.returned is not null then 'givenUp' when r.wager_until <= staked then 'met' end,
  coalesce(r.returned, 0)
from rewards r
left join transfers t on t.key = 'bonus:' || r.id
cross join lateral (
  select r.amount * r.wagering_times as required, coalesce(sum(stake), 0) as staked
  from member_days where member_id = r.member_id
) sums
where r.wager_until is not null or r.returned is not null
order by r.wager_until;

alter table rewards drop column wager_until, drop column returned;

-- What is left of each open bonus is set apart from the cash. That is its amount, or less if the
-- member had less at any moment when other money came in: so none of their own becomes bonus money.
do $$
declare
  v_now constant timestamptz := now() + (select clock_offset_ms from installation) * interval '1 ms';
  v_bonus record;
  v_source record;
  v_left bigint;
  v_part bigint;
  v_account text;
  v_transfer bigint;
begin
  for v_bonus in
    select b.*, r.amount, t.id as claim
    from bonuses b join rewards r using (id) join transfers t on t.key = 'bonus:' || b.id
    where b.outcome is null order by b.position desc
  loop
    select least(v_bonus.amount, min(before)) into v_left from (
      select e.transfer_id, e.amount, t.reason,
        sum(e.amount) over (order by e.transfer_id, e.amount) - e.amount as before
      from entries e join transfers t on t.id = e.transfer_id
      where e.member_id = v_bonus.member_id and e.account not in ('held', 'points')
    ) e
    where transfer_id > v_bonus.claim and amount > 0 and reason not in ('win', 'rollback', 'walletMove');

    for v_source in
      select account, amount from balances
      where member_id = v_bonus.member_id and (account = 'cash' or account like 'vendor:%')
      order by account
    loop
      v_part := least(v_left, v_source.amount);
      continue when v_part = 0;
      v_left := v_left - v_part;
      v_account := concat_ws(':', 'bonus', v_bonus.id, nullif(v_source.account, 'cash'));

      insert into transfers (key, reason, remark, amount, at)
      values ('apart:' || v_account, 'walletMove', v_bonus.remark, v_part, v_now)
      returning id into v_transfer;
      insert into entries (transfer_id, member_id, account, amount, balance_after, at) values
        (v_transfer, v_bonus.member_id, v_source.account, -v_part, v_source.amount - v_part, v_now),
        (v_transfer, v_bonus.member_id, v_account, v_part, v_part, v_now);
      update balances set amount = amount - v_part
      where (member_id, account) = (v_bonus.member_id, v_source.account);
      insert into balances (member_id, account, amount) values (v_bonus.member_id, v_account, v_part);
    end loop;

    -- The rest may be in play.
    for v_source in
      select r.id, bet.transaction_id, bet.amount - coalesce((
        select sum(amount) from bonus_stakes s where (s.round_id, s.bet) = (r.id, bet.transaction_id)), 0) as amount
      from rounds r join vendor_transactions bet using (provider, member_id, vendor_round_id)
      where v_left > 0 and r.member_id = v_bonus.member_id and r.settled_at is null and r.stake > 0
        and bet.kind = 'bet' and bet.at >= v_bonus.claimed_at
        and not exists (
          select from vendor_transactions back
          where (back.provider, back.member_id, back.bet_transaction_id) = (r.provider, r.member_id, bet.transaction_id))
      order by bet.at desc
    loop
      v_part := least(v_left, v_source.amount);
      continue when v_part = 0;
      v_left := v_left - v_part;
      insert into bonus_stakes values (v_source.id, v_source.transaction_id, v_bonus.id, v_part);
      update rounds set bonus_stake = bonus_stake + v_part where id = v_source.id;
    end loop;
  end loop;
end $$;

update bonuses b set outcome = 'spent'
where outcome is null
  and not exists (select from bonus_stakes where bonus_id = b.id)
  and not exists (select from balances where member_id = b.member_id and account like 'bonus:' || b.id || '%');
