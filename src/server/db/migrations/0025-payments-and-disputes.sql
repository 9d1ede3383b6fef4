-- What a provider said was paid for an order. A later report of the same payment corrects it.
create table payment_reports (
  position bigint generated always as identity primary key,
  order_id uuid not null references deposits,
  -- The order itself, or the deposit that was opened for a payment made after the order had ended.
  deposit_id uuid not null references deposits,
  -- The provider's own id of the payment, if it gives one.
  payment_id text,
  amount bigint not null check (amount >= 0)
);
create index payment_reports_by_order on payment_reports (order_id);
create index payment_reports_by_deposit on payment_reports (deposit_id);

insert into payment_reports (order_id, deposit_id, amount)
select id, id, reported.amount::bigint
from deposits, jsonb_array_elements_text(
  case when status = 'credited' and reported_amounts = '[]' then jsonb_build_array(amount)
  else reported_amounts end
) with ordinality reported (amount, turn)
order by created_at, id, turn;
alter table deposits drop column reported_amounts;

-- Set only while a part counts as received through the member's silence.
alter table withdrawal_parts add column dispute_by timestamptz;
update withdrawal_parts p set dispute_by = confirm_by + interval '168 hours'
where status = 'received' and proof_ids = '[]' and exists (
  select from withdrawal_steps s
  where s.withdrawal_id = p.withdrawal_id and s.kind = 'timedOut' and s.at >= p.confirm_by);
