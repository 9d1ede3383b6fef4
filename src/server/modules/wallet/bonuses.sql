-- Wagering, and the ends of a bonus. Every function here runs under the member's lock.

-- In all purses.
create function bonus_balance(p_member uuid, p_bonus uuid) returns bigint language plpgsql stable as $$
begin
  return (select coalesce(sum(amount), 0) from balances where member_id = p_member and bonus_in(account) = p_bonus);
end $$;

-- Moves an ended bonus's money out: to cash if its wagering was met, and otherwise to the house.
-- Returns how much that was.
create function empty_bonus(p_bonus uuid, p_cause text, p_at timestamptz)
returns bigint language plpgsql as $$
declare
  v_bonus constant bonuses := (select b from bonuses b where id = p_bonus);
  v_is_met constant boolean := v_bonus.outcome = 'met';
  v_amount constant bigint := bonus_balance(v_bonus.member_id, p_bonus);
  v_move constant movement := (v_bonus.member_id, p_cause,
    case when v_is_met then 'bonusUnlocked' else 'bonusReturn' end, v_bonus.remark, p_at);
begin
  perform post_part(v_move, amount, account, case when v_is_met then purse_of(account) else 'rewards' end)
  from balances where member_id = v_bonus.member_id and bonus_in(account) = p_bonus;

  -- Each wallet event reads all of a member's balances, so the empty ones do not pile up.
  delete from balances where member_id = v_bonus.member_id and bonus_in(account) = p_bonus;
  if not v_is_met then update bonuses set returned = returned + v_amount where id = p_bonus; end if;
  return v_amount;
end $$;

-- Returns the bonus money that became cash, or was removed.
create function end_bonus(p_bonus uuid, p_outcome text, p_at timestamptz)
returns bigint language plpgsql as $$
declare
  v_member uuid;
  v_amount bigint;
begin
  update bonuses set outcome = p_outcome where id = p_bonus and outcome is null
  returning member_id into strict v_member;

  v_amount := empty_bonus(p_bonus, 'end', p_at);
  if v_amount > 0 then
    perform append_event(v_member, case p_outcome
      when 'met' then wallet_changed('bonusUnlocked', 0)
      else wallet_changed('bonusReturn', -v_amount) end, p_at, true, null);
  end if;
  perform append_event(v_member, jsonb_build_object('type', 'bonus.ended', 'data',
    jsonb_build_object('id', p_bonus, 'outcome', p_outcome, 'amount', v_amount)), p_at, false, null);
  return v_amount;
end $$;

-- Counts a settled stake toward the bonuses that were claimed before its round began, oldest first
-- and never twice, and ends those that are met or played away. Returns what became cash.
create function wager(
  p_member uuid, p_stake bigint, p_game_type text, p_begun_at timestamptz, p_at timestamptz
) returns bigint language plpgsql as $$
declare
  v_bonus bonuses;
  v_used bigint := 0;
  v_unlocked bigint := 0;
begin
  for v_bonus in select * from bonuses where member_id = p_member and outcome is null order by position loop
    declare
      v_weight constant integer := coalesce((v_bonus.weights -> p_game_type)::integer, 100);
      v_gain constant bigint := least(
        v_bonus.required - v_bonus.wagered, (least(p_stake, v_bonus.max_stake) - v_used) * v_weight / 100);
    begin
      if v_gain > 0 and v_bonus.claimed_at <= p_begun_at then
        v_used := v_used + (v_gain * 100 + v_weight - 1) / v_weight;
        update bonuses set wagered = wagered + v_gain where id = v_bonus.id returning * into v_bonus;
      end if;
    end;

    if v_bonus.wagered = v_bonus.required then
      v_unlocked := v_unlocked + end_bonus(v_bonus.id, 'met', p_at);
    elsif bonus_balance(p_member, v_bonus.id) = 0
      and not exists (select from bonus_stakes where bonus_id = v_bonus.id and is_open)
    then
      perform end_bonus(v_bonus.id, 'spent', p_at);
    end if;
  end loop;
  return v_unlocked;
end $$;

-- Takes back what a settled stake counted, when it falls from p_before to p_after. A bonus that has
-- been met stays met.
create function unwager(p_member uuid, p_before bigint, p_after bigint, p_game_type text, p_begun_at timestamptz)
returns void language plpgsql as $$
declare
  v_bonus bonuses;
  v_used bigint := 0;
begin
  for v_bonus in
    select * from bonuses where member_id = p_member and outcome is null and claimed_at <= p_begun_at order by position
  loop
    declare
      v_weight constant integer := coalesce((v_bonus.weights -> p_game_type)::integer, 100);
      v_loss constant bigint := least(v_bonus.wagered,
        ((least(p_before, v_bonus.max_stake) - least(p_after, v_bonus.max_stake) - v_used) * v_weight + 99) / 100);
    begin
      continue when v_loss <= 0;
      v_used := v_used + v_loss * 100 / v_weight;
      update bonuses set wagered = wagered - v_loss where id = v_bonus.id;
    end;
  end loop;
end $$;
