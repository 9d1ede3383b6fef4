import { customer } from "./cashier";

export const cash = (amount) => ({ form: "cash", amount });

export const draftOf = (offer, more = {}) => ({
  texts: { EN: { title: "Offer", summary: "In short", content: "<p>At length</p>" } },
  category: "special",
  offer,
  ...more,
});

export const promote = async (server, offer, more) =>
  (await server.must(server.ops("POST", "/ops/promotions", draftOf(offer, more)))).id;

export const give = async (server, member, prize, terms = {}) =>
  (await server.must(server.ops("POST", "/ops/rewards", { memberId: member.id, prize, ...terms })))
    .id;

/** A cashier's customer, with the calls of rewards and promotions as theirs too. */
export async function earner(server, fields) {
  const member = await customer(server, fields);
  const rewards = () => member.get("/wps/v2/rewards");
  const activity = async (id) =>
    (await member.get("/wps/v2/activities")).activities.find((own) => own.promotionId === id);

  return {
    ...member,
    rewards,
    activity,
    status: async (id) => (await activity(id))?.status,
    waiting: async (source) =>
      (await rewards()).waiting.filter((reward) => !source || reward.source === source),
    badge: async () => (await member.snapshot()).badges.rewards,
    info: () => member.get("/wps/member/info"),
    claim: (id) => member.post(`rewards/${id}/claim`, {}),
    open: (id) => member.post(`rewards/${id}/open`, {}),
    collect: (id) => member.call("POST", "/wps/relay/MCS2_claimRafflePromotion", { id }),
    giveUp: (id) => member.post(`rewards/${id}/give-up`, {}),
    join: (id) => member.post(`promotions/${id}/join`, {}),
    apply: (id, body) => member.post(`promotions/${id}/apply`, { comment: "Please", ...body }),
    stake: async (stake, payout = stake) => (await member.play()).round(stake, payout),
    exclude: (days) => member.post("exclusions", { days }),
  };
}
