-- The ledger is written in the order of time, so this costs a bet next to nothing.
create index entries_by_time on entries using brin (at) with (autosummarize = on);
