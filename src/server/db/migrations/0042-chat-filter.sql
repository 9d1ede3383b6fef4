-- What the member wrote, where the filter hid some of it.
alter table chat_lines add column typed text;

-- An installation that is already running turns this on itself.
update installation set settings = settings || '{"chatHidesContacts": false}';
