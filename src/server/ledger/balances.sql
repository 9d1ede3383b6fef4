-- A purse is a wallet that games play from: 'cash', the main one, or 'vendor:CODE'. The member's own
-- money in it is in the account of that name, and each bonus's money in an account beside it.

create function bonus_account(p_bonus uuid, p_purse text) returns text language sql immutable
return 'bonus:' || p_bonus::text || coalesce(':' || nullif(p_purse, 'cash'), '');

-- The next two take such a name apart.
create function bonus_in(p_account text) returns uuid language sql immutable
return case when starts_with(p_account, 'bonus:') then substr(p_account, 7, 36)::uuid end;

create function purse_of(p_account text) returns text language sql immutable
return case when starts_with(p_account, 'bonus:')
  then coalesce(nullif(substr(p_account, 44), ''), 'cash') else p_account end;

create function is_own_purse(p_account text) returns boolean language sql immutable
return p_account = 'cash' or starts_with(p_account, 'vendor:');

create function balance_of(p_member uuid, p_account text) returns bigint
language plpgsql stable as $$
begin
  return coalesce(
    (select amount from balances where member_id = p_member and account = p_account), 0);
end $$;

create function wallet_of(p_member uuid, p_purse text default 'cash') returns jsonb
language plpgsql stable as $$
begin
  return (
    select jsonb_build_object(
      'balance', coalesce(b.balance, 0),
      'bonus', coalesce(b.bonus, 0),
      'held', coalesce(b.held, 0),
      'currency', i.settings -> 'currency',
      'epoch', i.epoch,
      'version', m.wallet_version)
    from members m, installation i, (
      select
        sum(amount) filter (where purse_of(account) = p_purse) as balance,
        sum(amount) filter (where purse_of(account) = p_purse and account <> p_purse) as bonus,
        sum(amount) filter (where account = 'held') as held
      from balances where member_id = p_member
    ) b
    where m.id = p_member);
end $$;
