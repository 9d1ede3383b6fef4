-- Functions that no source file replaces. `settle_round` now queues a round itself.
drop function if exists queue_round, apply_vendor_call, move_for_vendor cascade;
