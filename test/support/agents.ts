export const MINUTE_MS = 60_000;
export const PERIOD_MS = 5 * MINUTE_MS;
export const DAY_MS = 24 * 60 * MINUTE_MS;

const PROCESS_PATHS = {
  realtime: "MCSFE_processRealTimeSalaryContract",
  hourly: "MCS2_processContractHourSalary",
  daily: "MCS2_processDailySalContract",
  dividend: "MCS2_processDividendReq",
};

export const flat = (ratePpm) => [{ minValidBet: 0, minActiveMembers: 0, ratePpm }];

/** Teams and contracts, made through the calls that the portal and the operator use. */
export function agentsOf(server) {
  const offer = (upline, downline, kind, tiers, more = {}) => {
    const body = { downlineId: downline.id, kind, tiers, ...more };
    return upline
      ? upline.call("POST", "/wps/v2/contracts", body)
      : server.ops("POST", "/ops/contracts", body);
  };
  const answer = (member, kind, contractId, action, more = {}) =>
    member.call("POST", `/wps/relay/${PROCESS_PATHS[kind]}`, { contractId, action, ...more });

  return {
    offer,
    answer,
    agent: (upline, more) =>
      server.member({ type: upline ? 2 : 1, uplineId: upline?.id, balance: 0, ...more }),
    player: (upline, more) => server.member({ uplineId: upline.id, balance: 100_000_00, ...more }),

    /** Offers and accepts. A null upline is the house. */
    async sign(upline, downline, kind, tiers, more) {
      const { id } = await server.must(offer(upline, downline, kind, tiers, more));
      await server.must(answer(downline, kind, id, "accept"));
      return id;
    },

    /** Moves to the start of the next period, so that none ends by itself during a test. */
    async nextPeriod(lengthMs = PERIOD_MS) {
      const { now } = await server.advance(0);
      return server.advance(lengthMs - (Date.parse(now) % lengthMs));
    },

    stake: async (member, stake, payout = 0) => (await member.play()).round(stake, payout),
  };
}
