create function balance_of(p_member uuid, p_account text) returns bigint
language plpgsql stable as $$
begin
  return coalesce(
    (select amount from balances where member_id = p_member and account = p_account), 0);
end $$;

create function wallet_of(p_member uuid) returns jsonb language plpgsql stable as $$
begin
  return (
    select jsonb_build_object(
      'balance', balance_of(m.id, 'cash'),
      'held', balance_of(m.id, 'held'),
      'currency', i.settings -> 'currency',
      'epoch', i.epoch,
      'version', m.wallet_version)
    from members m, installation i
    where m.id = p_member);
end $$;
