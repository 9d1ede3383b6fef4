-- Functions that no source file replaces. `settle_round` now queues a round itself.
drop function if exists queue_round, apply_vendor_call, move_for_vendor cascade;

-- A period's statements are written together, so checking this key would make all of them wait for
-- any one member whose row is held. A statement's contract names the same member.
alter table statements drop constraint statements_member_id_fkey;
