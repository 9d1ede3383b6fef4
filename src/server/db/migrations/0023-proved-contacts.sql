-- From here on, mobile and email hold only what a code has proved. What was merely typed is kept
-- apart, where nothing looks an account up by it and any number of accounts may have the same.
alter table members add column typed_mobile text, add column typed_email text;

update members set typed_email = email, email = null where not email_verified;

-- mobile_verified was also set when whoever held a typed number logged in with it, and that may have
-- been a stranger. So it counts only where that cannot have happened.
update members set typed_mobile = mobile, mobile = null
where mobile is not null and not (mobile_verified and (
  -- It did not come from the registration form, where consent is given as the account is made.
  consented_at is distinct from created_at
  -- It registered by mobile, which took a code and made the number its username.
  or username ~ '^[0-9]{7,}$' and starts_with(username, substr(mobile, 2))
  or password_hash is null
  -- Nobody has logged in to it since the registration itself.
  or (select count(*) = 1 and min(l.created_at) < members.created_at + interval '1 minute'
    from logins l where l.member_id = members.id)
  -- Every registration has taken a code since before it was made.
  or (select settings #>> '{whitelabel,REGMOBVERF3}' = 'true' from installation) is true
    and created_at >= all (
      select at from operator_actions where strpos(input::text, 'REGMOBVERF3') > 0)
));

alter table members drop column mobile_verified, drop column email_verified;

-- These may have been sent to a typed number or address.
delete from codes
where purpose in ('sms-login', 'mailed-password', 'verify-login', 'payment-password', 'pending-login');
