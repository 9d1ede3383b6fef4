-- A name's words without case, accents, tone marks, punctuation or titles. Cyrillic and Greek
-- letters that look like Latin ones count as those.
create function name_words(p_name text) returns text[] language sql immutable as $$
  select array(
    select word
    from regexp_split_to_table(
      regexp_replace(
        lower(translate(normalize(replace(p_name, 'เเ', 'แ'), nfkd),
          'АВЕКМНОРСТХІаеорсухіΑΒΕΗΙΚΜΝΟΡΤΥΧΖοĐđ', 'abekmhopctxiaeopcyxiabehikmnoptyxzodd')),
        '^\s*(นางสาว|น\.ส\.|นาง|นาย)|[''\u00ad\u0300-\u036f\u0e47-\u0e4e\u200b-\u200f\u2019\u2060\ufeff]', '', 'g'),
      '[\s!-@[-`{-~\u2010-\u205f]+') with ordinality w (word, place)
    where word not in ('', 'mr', 'mrs', 'ms', 'miss', 'dr', 'jr', 'sr', 'ii', 'iii')
    order by place)
$$;

-- Two names that share a key are taken for one. A key is sorted letters, which no spacing or order
-- of words changes: of all the words or the outer two, as written or as they sound.
create function name_keys(p_name text) returns setof text language sql immutable as $$
  select (select string_agg(letter, '' order by letter collate "C")
    from regexp_split_to_table(spelling, '') letter)
  from name_words(p_name) words,
    unnest(array[array_to_string(words, ' '), words[1] || ' ' || words[cardinality(words)]]) chosen,
    unnest(array[chosen, regexp_replace(translate(chosen, 'kqzyvfh', 'ccsibp'), '(.)\1+', '\1', 'g')]) written,
    replace(written, ' ', '') spelling
  where spelling <> ''
$$;

create function mark_person(m members) returns void language plpgsql as $$
begin
  insert into person_marks
  select m.id, ground, encode(sha256(convert_to(value, 'utf8')), 'hex')
  from (
    values
      ('mobile', m.mobile),
      -- One mailbox has many addresses: with a +tag and, at Gmail, with dots anywhere.
      ('email', regexp_replace(replace(lower(m.email), '@googlemail.', '@gmail.'),
        '\+[^@]*(?=@)|\.(?=.*@gmail\.com$)', '', 'g')),
      -- One with no digit but zeros, such as N/A, stands for none.
      ('idNumber', substring(
        regexp_replace(upper(normalize(m.profile ->> 'idNumber', nfkc)), '[^A-Z0-9]', '', 'g')
        from '^0*([1-9].*|[A-Z].*[1-9].*)$'))
    union all
    select 'nameAndBirthday', m.birthday || key from name_keys(m.payee_name) key
  ) details (ground, value)
  where value is not null
  on conflict do nothing;
end $$;

-- Triggers, so that no way of giving a detail can go unmarked.
create function mark_member() returns trigger language plpgsql as $$
begin
  perform mark_person(new);
  return null;
end $$;
create trigger mark_member after insert or update of mobile, email, profile, payee_name, birthday
  on members for each row
  when (coalesce(new.mobile, new.email, new.profile ->> 'idNumber', new.payee_name) is not null)
  execute function mark_member();

create function mark_payout_account() returns trigger language plpgsql as $$
begin
  insert into person_marks values (new.member_id, 'payoutAccount', new.number_digest)
  on conflict do nothing;
  return null;
end $$;
create trigger mark_payout_account after insert or update of number_digest on payout_accounts
  for each row when (new.number_digest is not null) execute function mark_payout_account();

-- Members from before the triggers.
select count(mark_person(m)) from members m
where coalesce(mobile, email, profile ->> 'idNumber', payee_name) is not null
  and not exists (select from person_marks where member_id = m.id);

-- Each thing that joins a member to another whose exclusion is in force, and what an operator found.
create function exclusion_matches(p_now timestamptz)
returns table (member_id uuid, other_id uuid, ground text, value text, is_same boolean)
language sql stable as $$
  select member_id, other_id, ground, value, f.is_same
  from (
    select a.member_id, b.member_id as other_id, ground, value
    from person_marks a join person_marks b using (ground, value)
    where a.member_id <> b.member_id
    union all
    select member_id, other_id, ground, '' from exclusion_ties
  ) m
  left join person_findings f using (member_id, other_id, ground, value)
  where exists (select from exclusion_of(m.other_id, p_now))
$$;

create function is_under_review(p_member uuid, p_now timestamptz) returns boolean
language plpgsql stable as $$
begin
  return exists (
    select from exclusion_matches(p_now) where member_id = p_member and is_same is not false);
end $$;
