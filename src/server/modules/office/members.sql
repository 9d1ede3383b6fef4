-- Looser than `matchForm`, so that a search finds all that it takes for the same: Thai marks go too.
create function loose_form(p_text text) returns text language sql immutable
return regexp_replace(
  translate(lower(normalize(replace(translate(p_text, '´ʼʻ', ''), 'เเ', 'แ'), nfkd)), 'đĐ', 'dd'),
  '[\s!-/:-@[-`{-~\u00ad\u0300-\u036f\u0e31\u0e34-\u0e3a\u0e47-\u0e4e\u2000-\u206f\ufeff]', '', 'g');
