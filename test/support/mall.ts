import { PAYMENT_PASSWORD } from "./cashier";

export const RATES = { betPerPoint: 10_00, pointValue: 5, minConvertPoints: 100 };

export async function addGoods(server, fields = {}) {
  const draft = {
    texts: {
      EN: { name: "Tea set", description: "Six cups." },
      TH: { name: "ชุดน้ำชา", description: "หกถ้วย" },
    },
    imageUrl: "/sandbox/art/goods-coffee.svg",
    points: 100,
    stock: 5,
    ...fields,
  };
  const { id } = await server.must(server.ops("POST", "/ops/goods", draft));
  return {
    id,
    change: (change) => server.must(server.ops("PUT", `/ops/goods/${id}`, { ...draft, ...change })),
    stock: async () =>
      (await server.must(server.ops("GET", "/ops/goods"))).content.find((goods) => goods.id === id)
        .stock,
  };
}

export async function addMission(server, fields) {
  const draft = {
    texts: { EN: { title: "First steps" } },
    period: "daily",
    goal: { metric: "rounds", count: 2 },
    prize: { form: "cash", amount: 5_00 },
    wageringTimes: 0,
    ...fields,
  };
  const { id } = await server.must(server.ops("POST", "/ops/missions", draft));
  return {
    id,
    change: (change) =>
      server.must(server.ops("PUT", `/ops/missions/${id}`, { ...draft, ...change })),
  };
}

/** A member with a payment password and some points, and the mall's calls as theirs. */
export async function shopper(server, { points = 0, ...fields } = {}) {
  const member = await server.member({ paymentPassword: PAYMENT_PASSWORD, ...fields });
  const adjustment = { memberId: member.id, points, reason: "Test" };
  if (points) await server.must(server.ops("POST", "/ops/point-adjustments", adjustment));
  const spend = (name, body, key) =>
    member.call(
      "POST",
      `/wps/relay/passwordCheck/MCS2_${name}`,
      { paymentPassword: PAYMENT_PASSWORD, ...body },
      key,
    );
  return {
    ...member,
    relay: (name) => member.get(`/wps/relay/${name}`),
    points: async () => (await member.get("/wps/relay/MCS2_getPointBalance")).points,
    redeem: ({ id }, more, key) => spend("redeemPointReward", { goodsId: id, ...more }, key),
    convert: (points, more, key) => spend("convertPoint", { points, ...more }, key),
  };
}
