-- A username as another member may see it. One registered by mobile is a phone number.
create function shown_name(p_username text) returns text language sql immutable
return case
  when p_username ~ '^[0-9]{7,}$' then left(p_username, 2) || '•••' || right(p_username, 4)
  else p_username
end;
