-- Stakes, and what comes back of them. Every function here runs under the member's lock, and has
-- written nothing unless its outcome is 'posted'.

-- Takes a stake from the purse: cash first. `bonus` is the part that bonus money paid.
create function take_stake(
  p_move movement, p_purse text, p_round uuid, p_bet text, p_amount bigint,
  out outcome text, out bonus bigint
) language plpgsql as $$
begin
  bonus := 0;
  outcome := post_transfer(p_move.key, p_move.reason, p_move.remark, p_move.at, p_amount,
    p_move.member_id, p_purse, null, 'games',
    jsonb_build_object(p_move.member_id, wallet_changed(p_move.reason, -p_amount)));
  if outcome <> 'insufficient_funds' then return; end if;
  if purse_balance(p_move.member_id, p_purse) < p_amount then return; end if;

  perform gather_cash(p_move, p_purse, p_amount);
  bonus := greatest(0, p_amount - balance_of(p_move.member_id, p_purse));
  insert into bonus_stakes select p_round, p_bet, * from bonus_parts(p_move.member_id, p_purse, bonus);

  perform post_part(p_move, p_amount - bonus, p_purse, 'games');
  perform post_part(p_move, amount, bonus_account(bonus_id, p_purse), 'games')
  from bonus_stakes where (round_id, bet) = (p_round, p_bet);
  perform announce_move(p_move, -p_amount);
  outcome := 'posted';
end $$;

create type stake_return as (
  outcome text,
  -- What bonus money had paid of the stake, and its share of the return.
  bonus_stake bigint, bonus_return bigint,
  -- What went on at once to cash, because its bonus has been wagered meanwhile.
  unlocked bigint
);

-- Pays p_amount for a stake: one bet of the round or, with p_bet null, all of it. The amount is split
-- as the stake was. Cash is rounded down, so no part of a bonus becomes cash by rounding.
create function return_stake(
  p_move movement, p_purse text, p_round uuid, p_bet text, p_stake bigint, p_bonus_stake bigint,
  p_amount bigint
) returns stake_return language plpgsql as $$
declare
  v_result stake_return := ('posted', 0, 0, 0);
  v_before bigint;
  v_share record;
begin
  if p_bonus_stake = 0 then
    if p_amount > 0 then
      v_result.outcome := post_transfer(p_move.key, p_move.reason, p_move.remark, p_move.at, p_amount,
        null, 'games', p_move.member_id, p_purse,
        jsonb_build_object(p_move.member_id, wallet_changed(p_move.reason, p_amount)));
    end if;
    return v_result;
  end if;

  v_before := purse_balance(p_move.member_id, p_purse);
  if v_before + p_amount > max_balance() then
    v_result.outcome := 'balance_limit';
    return v_result;
  end if;

  for v_share in
    with closed as (
      delete from bonus_stakes where round_id = p_round and bet = coalesce(p_bet, bet) returning *
    )
    select b.id, b.outcome, sum(c.amount) as stake from closed c join bonuses b on b.id = c.bonus_id
    group by b.id order by b.position
  loop
    declare
      v_part bigint;
    begin
      v_result.bonus_stake := v_result.bonus_stake + v_share.stake;
      v_part := div(p_amount::numeric * v_result.bonus_stake + p_stake - 1, p_stake) - v_result.bonus_return;
      v_result.bonus_return := v_result.bonus_return + v_part;
      perform post_part(p_move, v_part, 'games', bonus_account(v_share.id, p_purse));
      if v_share.outcome = 'met' then v_result.unlocked := v_result.unlocked + v_part; end if;
      if v_share.outcome is not null then perform empty_bonus(v_share.id, p_move.key, p_move.at); end if;
    end;
  end loop;

  perform post_part(p_move, p_amount - v_result.bonus_return, 'games', p_purse);
  if p_amount > 0 then
    perform announce_move(p_move, purse_balance(p_move.member_id, p_purse) - v_before);
  end if;
  return v_result;
end $$;
