import { expect, it } from "vitest";
import { ALL_CALLS } from "../../src/protocol/all-calls";
import { addressCall, callName } from "../../src/protocol/call";
import { customer, decide, PAYMENT_PASSWORD } from "../support/cashier";
import { withServer } from "../support/server";

const server = withServer();

/** Ids of the catalogue, which belong to no member. */
const NOBODYS = ["nodeId"];

const idFieldsOf = ({ request }) =>
  Object.keys(request.def.shape ?? {}).filter(
    (name) => /^ids?$|Ids?$/.test(name) && !NOBODYS.includes(name),
  );

/** A member who has one of everything, and for each call the input that names one of those. */
async function ownerOfEverything() {
  const owner = await customer(server, { balance: 1_000_00 });
  const deposit = await owner.order(100_00);
  const message = await owner.message("Mine");
  const upload = await server.must(owner.upload());
  const withdrawal = await server.must(owner.withdraw(100_00));
  await server.must(decide(server, withdrawal, "approve"));
  await server.must(decide(server, withdrawal, "pay"));
  const [part] = (await owner.withdrawal(withdrawal)).parts;
  const [device] = await owner.get("/wps/v2/member/devices");
  const { id } = withdrawal;

  const inputs = {
    "GET /wps/v2/deposits/:id": { id: deposit.id },
    "GET /wps/v2/uploads/:id": upload,
    "GET /wps/v2/withdrawals/:id": { id },
    "POST /wps/v2/withdrawals": {
      amount: 100_00,
      payoutAccountId: owner.account.id,
      paymentPassword: PAYMENT_PASSWORD,
    },
    "POST /wps/v2/withdrawals/:id/dispute": { id, partId: part.id, proofIds: [upload.id] },
    "POST /wps/v2/withdrawals/:id/confirm": { id },
    "POST /wps/v2/messages/read": { ids: [message.id] },
    "DELETE /wps/v2/messages": { ids: [message.id] },
    "DELETE /wps/v2/payout-accounts/:id": owner.account,
    "DELETE /wps/v2/member/devices/:id": { id: device.id },
  };
  return { owner, inputs };
}

async function statusOf({ token }, call, input) {
  const { path, fields } = addressCall(call, input);
  const isRead = call.method === "GET";
  const response = await fetch(
    server.url + path + (isRead ? `?${new URLSearchParams(fields)}` : ""),
    {
      method: call.method,
      body: isRead ? undefined : JSON.stringify(fields),
      headers: {
        authorization: `Bearer ${token}`,
        "content-type": "application/json",
        "idempotency-key": "key",
      },
    },
  );
  return response.status;
}

it("lets no member read or change another's things by their ids", async () => {
  const { owner, inputs } = await ownerOfEverything();
  const stranger = await customer(server, { type: 1, balance: 1_000_00 });
  const calls = ALL_CALLS.filter(
    (call) =>
      call.access.includes("agent") &&
      !call.access.includes("visitor") &&
      idFieldsOf(call).length > 0,
  );
  expect(Object.keys(inputs).sort()).toEqual(calls.map(callName).sort());

  const statusesFor = async (member) => {
    const statuses = {};
    for (const [name, input] of Object.entries(inputs)) {
      statuses[name] = await statusOf(
        member,
        calls.find((call) => callName(call) === name),
        input,
      );
    }
    return statuses;
  };
  const all = (status) => Object.fromEntries(Object.keys(inputs).map((name) => [name, status]));

  // A list of ids passes over those that are not the caller's.
  const passedOver = { "POST /wps/v2/messages/read": 200, "DELETE /wps/v2/messages": 200 };
  const before = await owner.snapshot();
  expect(await statusesFor(stranger)).toEqual({ ...all(404), ...passedOver });
  expect(await owner.snapshot()).toEqual(before);
  expect(await statusesFor(owner)).toEqual(all(200));
});
