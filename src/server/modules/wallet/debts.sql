-- Taking money back from a member. Every function here runs under the member's lock, and tells nobody.

create function own_money(p_member uuid) returns bigint language plpgsql stable as $$
begin
  return (select coalesce(sum(amount), 0) from balances where member_id = p_member and is_own_purse(account));
end $$;

-- Takes an amount that they hold out of a member's purses, p_first before the others: a bonus's money
-- or, with p_bonus null, their own.
create function drain_purses(p_move movement, p_bonus uuid, p_first text, p_amount bigint, p_to text)
returns void language plpgsql as $$
begin
  perform post_part(p_move, least(amount, p_amount - before)::bigint, account, p_to) from (
    select account, amount, sum(amount) over (order by purse_of(account) <> p_first, account) - amount as before
    from balances where member_id = p_move.member_id
      and case when p_bonus is null then is_own_purse(account) else bonus_in(account) = p_bonus end
  ) held
  where before < p_amount;
end $$;

-- Takes the member's own money. What they do not have is lent to them first, and is their debt.
create function take_back(p_move movement, p_purse text, p_amount bigint, p_to text, p_subject uuid)
returns void language plpgsql as $$
declare
  v_short constant bigint := p_amount - own_money(p_move.member_id);
begin
  if v_short > 0 then
    insert into debts (member_id, cause, subject_id, remark, amount, owed, created_at)
    values (p_move.member_id, p_move.reason, p_subject, p_move.remark, v_short, v_short, p_move.at);
    perform post_part(with_reason(p_move, 'debt'), v_short, 'debts', p_purse);
  end if;
  perform drain_purses(p_move, null, p_purse, p_amount, p_to);
end $$;

-- Pays as much of a debt as the member's own money covers, and returns how much that was.
create function collect_debt(p_debt uuid, p_purse text, p_at timestamptz) returns bigint language plpgsql as $$
declare
  v_debt constant debts := (select d from debts d where id = p_debt);
  v_amount constant bigint := least(v_debt.owed, own_money(v_debt.member_id));
  v_key constant text := concat_ws(':', 'debt', p_debt, v_debt.owed);
begin
  perform drain_purses((v_debt.member_id, v_key, 'debtPaid', v_debt.remark, p_at)::movement,
    null, p_purse, v_amount, 'debts');
  update debts set owed = owed - v_amount where id = p_debt;
  return v_amount;
end $$;
