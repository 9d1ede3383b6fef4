import { expect, it } from "vitest";
import { ALL_CALLS } from "../../src/protocol/all-calls";
import { addressCall, callName } from "../../src/protocol/call";
import { PROCESS_CALLS } from "../../src/protocol/agents/contract-calls";
import { customer, decide, PAYMENT_PASSWORD } from "../support/cashier";
import { cash, give, promote } from "../support/rewards";
import { withServer } from "../support/server";

const server = withServer();

/** Ids of the catalogue, which belong to no member. */
const NOBODYS = ["nodeId", "lotteryIds", "goodsId", "missionId"];
/** Here `id` is a promotion's, which is open to all. */
const isPublicId = (path, name) => name === "id" && path.startsWith("/wps/v2/promotions/");

const idFieldsOf = ({ path, request }) =>
  Object.keys(request.def.shape ?? {}).filter(
    (name) => /^ids?$|Ids?$/.test(name) && !NOBODYS.includes(name) && !isPublicId(path, name),
  );

const tiers = [{ minValidBet: 0, minActiveMembers: 0, ratePpm: 4_000 }];
const offerTo = async ({ id }, kind) =>
  (await server.must(server.ops("POST", "/ops/contracts", { downlineId: id, kind, tiers }))).id;

async function agentWithSalary() {
  const agent = await customer(server, { type: 1, balance: 1_000_00 });
  const contractId = await offerTo(agent, "realtime");
  await server.must(
    agent.call("POST", PROCESS_CALLS.realtime.path, { contractId, action: "accept" }),
  );
  return agent;
}

async function teamInputs(owner) {
  const downline = await server.member({ uplineId: owner.id });
  const player = await server.member({ uplineId: downline.id });
  await server.pay(await player.order(100_00));
  await server.advance(300_000);
  await (await player.play()).round(100_00, 0);
  await server.advance(300_000);
  const [statement] = (await owner.get("/wps/v2/statements")).content;
  const offer = { downlineId: downline.id, kind: "realtime", tiers };
  const sent = await server.must(owner.post("contracts", offer));
  const campaign = await server.must(owner.post("team/campaigns", { name: "Mine" }));

  const inputs = {
    "GET /wps/v2/statements/:id": { id: statement.id },
    "GET /wps/v2/statements/:id/bets": { id: statement.id },
    "GET /wps/v2/team/bets": { branchId: downline.id },
    "GET /wps/v2/team/transactions": { branchId: downline.id },
    "GET /wps/v2/team/branches": { parentId: downline.id },
    "GET /wps/v2/team/earnings": { parentId: downline.id },
    "PATCH /wps/v2/team/campaigns/:id": { id: campaign.id, name: "Renamed" },
    "GET /wps/v2/team/tree": { parentId: downline.id },
    "GET /wps/v2/team/last-period": { kind: "realtime", downlineIds: downline.id },
    "POST /wps/v2/contracts/:id/withdraw": { id: sent.id },
    "POST /wps/v2/contracts": offer,
    "POST /wps/v2/team/members/:id/promote": { id: downline.id },
    "POST /wps/v2/transfers/downline": {
      downlineId: downline.id,
      amount: 1_00,
      paymentPassword: PAYMENT_PASSWORD,
    },
  };
  for (const [kind, call] of Object.entries(PROCESS_CALLS)) {
    inputs[callName(call)] = { contractId: await offerTo(owner, kind), action: "reject" };
  }
  return inputs;
}

/** They come late, since a claimed bonus binds the withdrawals and transfers before them. */
async function rewardInputs(owner, upload) {
  const bonus = { id: await give(server, owner, cash(1_00)) };
  const ticket = { id: await give(server, owner, { form: "goldenEgg" }) };
  const id = await promote(server, { kind: "application", prize: cash(1_00) });
  return {
    "POST /wps/v2/promotions/:id/apply": { id, comment: "Mine", uploadIds: [upload.id] },
    "POST /wps/v2/rewards/:id/claim": bonus,
    "POST /wps/v2/rewards/:id/give-up": bonus,
    "POST /wps/v2/rewards/:id/open": ticket,
    "POST /wps/relay/MCS2_claimRafflePromotion": ticket,
  };
}

/** A member who has one of everything, and for each call the input that names one of those. */
async function ownerOfEverything() {
  const owner = await agentWithSalary();
  const team = await teamInputs(owner);
  const deposit = await owner.order(100_00);
  const message = await owner.message("Mine");
  const upload = await server.must(owner.upload());
  const withdrawal = await server.must(owner.withdraw(100_00));
  await server.must(decide(server, withdrawal, "approve"));
  await server.must(decide(server, withdrawal, "pay"));
  const [part] = (await owner.withdrawal(withdrawal)).parts;
  const [device] = await owner.get("/wps/v2/member/devices");
  await (await owner.play()).round(1_00, 1_00);
  const [round] = (await owner.record("bets")).content;
  const { id } = withdrawal;

  const inputs = {
    ...team,
    "GET /wps/v2/deposits/:id": { id: deposit.id },
    "POST /wps/v2/deposits/:id/cancel": { id: deposit.id },
    "GET /wps/v2/uploads/:id": upload,
    "GET /wps/v2/rounds/:id/replay": { id: round.id },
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
    ...(await rewardInputs(owner, upload)),
    "DELETE /wps/v2/member/devices/:id": { id: device.id },
  };
  return { owner, inputs };
}

async function outcomeOf({ token }, call, input) {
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
  const isJson = response.headers.get("content-type").includes("json");
  const { value, errorCode } = isJson ? await response.json() : {};
  if (/_not_found$|^not_your_/.test(errorCode) || value?.content?.length === 0) return "nothing";
  return errorCode ?? "done";
}

it("lets no member read or change another's things by their ids", async () => {
  const { owner, inputs } = await ownerOfEverything();
  const stranger = await agentWithSalary();
  const calls = ALL_CALLS.filter(
    (call) =>
      call.access.includes("agent") &&
      !call.access.includes("visitor") &&
      idFieldsOf(call).length > 0,
  );
  expect(Object.keys(inputs).sort()).toEqual(calls.map(callName).sort());

  const outcomesFor = async (member) => {
    const outcomes = {};
    for (const [name, input] of Object.entries(inputs)) {
      outcomes[name] = await outcomeOf(
        member,
        calls.find((call) => callName(call) === name),
        input,
      );
    }
    return outcomes;
  };
  const all = (outcome) => Object.fromEntries(Object.keys(inputs).map((name) => [name, outcome]));

  // A list of ids passes over those that are not the caller's.
  const passedOver = { "POST /wps/v2/messages/read": "done", "DELETE /wps/v2/messages": "done" };
  const before = await owner.snapshot();
  expect(await outcomesFor(stranger)).toEqual({ ...all("nothing"), ...passedOver });
  expect(await owner.snapshot()).toEqual(before);
  expect(await outcomesFor(owner)).toEqual(all("done"));
});
