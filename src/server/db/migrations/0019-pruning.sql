-- What the pruning of old logins and keys looks up.
create index game_sessions_by_login on game_sessions (login_id);
create index idempotency_keys_by_age on idempotency_keys (created_at);
