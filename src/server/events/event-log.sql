create function badges_of(p_member uuid) returns jsonb language plpgsql stable as $$
begin
  return (
    select m.badges || jsonb_build_object('epoch', i.epoch, 'version', m.badges_version)
    from members m, installation i
    where m.id = p_member);
end $$;

-- The number is taken on the member's row, which stays locked until commit. So a member's events
-- commit in the order of their numbers, and a rollback leaves no hole. Returns the data as logged.
create function append_event(
  p_member uuid, p_event jsonb, p_at timestamptz, p_with_wallet boolean, p_badges jsonb
) returns jsonb language plpgsql as $$
declare
  v_seq bigint;
  v_data jsonb := p_event -> 'data';
begin
  update members set
    event_seq = event_seq + 1,
    wallet_version = case when p_with_wallet then event_seq + 1 else wallet_version end,
    badges_version = case when p_badges is null then badges_version else event_seq + 1 end,
    badges = badges || coalesce(p_badges, '{}')
  where id = p_member
  returning event_seq into strict v_seq;

  if p_with_wallet then
    v_data := v_data || jsonb_build_object('wallet', wallet_of(p_member));
  end if;
  if p_badges is not null then
    v_data := v_data || jsonb_build_object('badges', badges_of(p_member));
  end if;

  insert into events (member_id, seq, type, at, data)
  values (p_member, v_seq, p_event ->> 'type', p_at, v_data);
  return v_data;
end $$;

-- A moment as the wire writes it.
create function iso_time(p_at timestamptz) returns text language sql stable
return to_char(p_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"');

-- A member's newest event if it lies past p_after, for the node that has just logged it to hand to
-- their sockets. Not stable, so that it sees what the calling statement has written.
create function newest_event(p_member uuid, p_after bigint default 0)
returns json language plpgsql strict set enable_seqscan = off set jit = off as $$
begin
  return (
    select json_build_object('memberId', m.id, 'epoch', i.epoch, 'event', json_build_object(
      'seq', e.seq, 'type', e.type, 'at', iso_time(e.at), 'data', e.data))
    from installation i, members m join events e on (e.member_id, e.seq) = (m.id, m.event_seq)
    where m.id = p_member and m.event_seq > p_after);
end $$;
