-- The operator ends a round that its provider has left open, and may first give its bets back. This
-- runs in a transaction that holds the member's lock and the period open.
create function end_stuck_round(p_id uuid, p_refunds boolean, p_is_single boolean, p_now timestamptz, p_terms round_terms)
returns void language plpgsql as $$
declare
  v_round constant rounds := (select r from rounds r where id = p_id);
  v_seat game_seat;
  v_call vendor_transactions;
  v_outcome text;
begin
  select m.id, m.ancestors, g.node_id, g.name, g.game_type, case when p_is_single then 'cash' else 'vendor:' || g.vendor end
  into v_seat from members m, games g where m.id = v_round.member_id and g.node_id = v_round.node_id;

  for v_call in
    insert into vendor_transactions (provider, transaction_id, member_id, vendor_round_id, kind, bet_transaction_id, at)
    select provider, 'operator:' || transaction_id, member_id, vendor_round_id, 'rollback', transaction_id, p_now
    from vendor_transactions
    where p_refunds and (provider, member_id, vendor_round_id, kind)
        = (v_round.provider, v_round.member_id, v_round.vendor_round_id, 'bet')
      -- Nodes' clocks differ a little.
      and at between v_round.created_at - interval '1 hour'
        and coalesce(v_round.raised_at, v_round.created_at) + interval '1 hour'
    returning *
  loop
    v_outcome := roll_back(v_call, v_seat, false, p_terms);
    if v_outcome <> 'posted' then raise exception 'A bet of round % was not given back: %', p_id, v_outcome; end if;
  end loop;

  update rounds set closed_by_operator = true where id = p_id;
  perform close_round(r, v_seat, p_now, p_terms) from rounds r where id = p_id;
end $$;
