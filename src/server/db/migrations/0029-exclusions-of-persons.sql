-- Every detail that has ever said who a member is, as a digest. A detail that is changed stays.
create table person_marks (
  member_id uuid not null references members,
  ground text not null,
  value text not null,
  primary key (member_id, ground, value)
);
create index person_marks_by_value on person_marks (value, ground);

-- The member was created or funded while other_id's exclusion was in force.
create table exclusion_ties (
  member_id uuid not null references members,
  other_id uuid not null references members,
  ground text not null,
  primary key (member_id, other_id, ground)
);

-- What an operator found of one thing that two accounts share. A tie's value is empty.
create table person_findings (
  member_id uuid not null references members,
  other_id uuid not null references members,
  ground text not null,
  value text not null,
  is_same boolean not null,
  primary key (member_id, other_id, ground, value)
);

-- Whoever fills in the registration form consents as the account is made.
insert into exclusion_ties
select distinct m.id, x.member_id, 'created'
from members m join exclusions x on x.member_id = m.upline_id
where m.created_at >= x.created_at and m.created_at < x.ends_at
  and m.consented_at is distinct from m.created_at;

insert into exclusion_ties
select distinct paid.member_id, x.member_id, 'funded'
from exclusions x
join entries sent on sent.member_id = x.member_id and sent.amount < 0
  and sent.at >= x.created_at and sent.at < x.ends_at
join transfers t on t.id = sent.transfer_id and t.reason = 'transfer'
join entries paid on paid.transfer_id = t.id and paid.amount > 0
join members m on m.id = paid.member_id and x.member_id = any(m.ancestors);
