-- The key is not known here. While data_key is null the secrets are plain, and the server's start
-- encrypts them and fills in the digests.
alter table installation add column data_key text;

alter table payout_accounts add column last_digits text, add column number_digest text;
update payout_accounts set last_digits = right(number, 4);
alter table payout_accounts alter column last_digits set not null;

-- An authenticator that is half set up. Its member starts again.
delete from codes where purpose = 'authenticator';
