-- Each stands in once for the authenticator.
create table recovery_codes (
  member_id uuid not null references members,
  code_hash text not null,
  primary key (member_id, code_hash)
);

-- A browser on which this member is not asked for the authenticator.
create table trusted_browsers (
  token_hash text not null,
  member_id uuid not null references members,
  expires_at timestamptz not null,
  primary key (token_hash, member_id)
);
create index trusted_browsers_member on trusted_browsers (member_id);

-- Word of a change to an account, until the mail server or the SMS gateway has taken it.
create table unsent_letters (
  id bigint generated always as identity primary key,
  channel text not null,
  recipient text not null,
  subject text not null,
  body text not null,
  due_at timestamptz not null default now(),
  expires_at timestamptz not null default now() + interval '1 day'
);

-- The operator now also decides on a profile detail, which waits as its activity's comment.
drop index activities_applications;
create index activities_applications on activities (status, position) where comment is not null;
