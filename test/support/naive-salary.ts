// The manual's rules, worked bet by bet with none of the product's code.

/** By time zone, since making one takes far longer than reading it. */
const clocks = {};
const FIELDS = ["year", "month", "day", "hour", "minute", "second"];

/** A name for the period that holds a moment, read off the wall clock. */
function periodName(length, atMs, timeZone) {
  clocks[timeZone] ??= new Intl.DateTimeFormat("sv-SE", {
    ...Object.fromEntries(FIELDS.map((field) => [field, "numeric"])),
    timeZone,
    timeZoneName: "longOffset",
  });
  const [day, time, offset] = clocks[timeZone].format(atMs).split(" ");
  const monday = new Date(day);
  while (monday.getUTCDay() !== 1) monday.setUTCDate(monday.getUTCDate() - 1);
  return {
    realtime: `${day} ${time.slice(0, 2)} ${Math.floor(time.slice(3, 5) / 5)} ${offset}`,
    hourly: `${day} ${time.slice(0, 2)} ${offset}`,
    daily: day,
    weekly: monday.toISOString(),
    semimonthly: `${day.slice(0, 7)} ${day.slice(8) < 16}`,
    monthly: day.slice(0, 7),
  }[length];
}

const isUnder = (member, agent) =>
  !!member.upline && (member.upline === agent || isUnder(member.upline, agent));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

const lossOf = (bets) => sum(bets.map(({ stake, payout }) => stake - payout));

const pathOf = (member) => (member ? `${pathOf(member.upline)}/${member.id}` : "");

/** Divides `whole` by each one's weight, rounding the running sum in the order of the tree. */
function divide(whole, weights) {
  const all = sum([...weights.values()]);
  const upTo = (weight) =>
    all ? Math.sign(weight) * Math.round((whole * Math.abs(weight)) / all) : 0;
  let running = 0;
  return [...weights]
    .sort(([a], [b]) => (pathOf(a) < pathOf(b) ? -1 : 1))
    .map(([member, weight]) => ({ member, part: -upTo(running) + upTo((running += weight)) }));
}

/** What the branch of `head` added to an agent's pay, from the `traces` of `naivePayments`. */
export const naiveEarned = (traces, agent, head) =>
  sum(
    traces
      .filter((one) => one.agent === agent && (one.member === head || isUnder(one.member, head)))
      .map(({ part }) => part),
  );

/** Wide enough for every stake to count in full. */
export const EDGE_PPM = 100_000;

/**
 * `members` begins with the top agent, and `bets` are in the order of time. A dividend also needs
 * what the three salaries gave as their `allowances`.
 */
export function naivePayments(members, bets, kind, timeZone, salaries = []) {
  const [top] = members;
  const nameAt = (atMs) => periodName(top.terms[kind].period, atMs, timeZone);
  const [payments, carried, topGross] = [[], new Map(), new Map()];
  const [allowances, traces] = [[], []];
  let wasScaled = false;

  for (const name of new Set(bets.map(({ atMs }) => nameAt(atMs)))) {
    const [gross, weights] = [new Map(), new Map()];
    const played = bets.filter(({ atMs }) => nameAt(atMs) === name);
    for (const agent of members.filter(({ terms }) => terms[kind])) {
      const { tiers, singleBet } = agent.terms[kind];
      const own = played.filter(({ member }) => isUnder(member, agent));
      const counted = ({ stake }) => Math.min(stake, singleBet ?? Infinity);
      const together = [...own, ...played.filter(({ member }) => member === agent)];
      const edge = sum(together.map(({ stake }) => Math.floor((stake * EDGE_PPM) / 1e6)));
      const paid = salaries.filter((one) => one.agent === agent && nameAt(one.atMs) === name);
      const loss =
        Math.min(lossOf(own), Math.max(edge, lossOf(together))) -
        sum(paid.map(({ allowed }) => allowed)) +
        (carried.get(agent) ?? 0);
      carried.set(agent, Math.min(loss, 0));

      let earned = 0;
      let weightOf = () => 0;
      for (const tier of tiers) {
        if (sum(own.map(counted)) < tier.minValidBet) continue;
        if (new Set(own.map(({ member }) => member)).size < tier.minActiveMembers) continue;
        if (kind === "dividend" && loss < tier.minNetLoss) continue;
        const rateOf = ({ stake, payout }) =>
          tier.ratePpm ?? (payout > stake ? tier.profitRatePpm : tier.lossRatePpm);
        weightOf = (bet) => (kind === "dividend" ? lossOf([bet]) : counted(bet) * rateOf(bet));
        earned =
          kind === "dividend"
            ? loss * tier.ratePpm
            : sum(own.map((bet) => counted(bet) * rateOf(bet)));
      }
      gross.set(agent, Math.floor(earned / 1e6));
      const weighed = new Map();
      for (const bet of own)
        weighed.set(bet.member, (weighed.get(bet.member) ?? 0) + weightOf(bet));
      weights.set(agent, weighed);
    }

    const pay = (agent, allowed) => {
      const directs = [...gross.keys()].filter(({ upline }) => upline === agent);
      const asked = sum(directs.map((direct) => gross.get(direct)));
      allowances.push({ agent, allowed, atMs: played[0].atMs });
      wasScaled ||= asked > allowed;
      if (allowed > asked) payments.push({ id: agent.id, kind, amount: allowed - asked });
      const trace = (parts, sign) =>
        traces.push(...parts.map(({ member, part }) => ({ agent, member, part: sign * part })));
      let kept = Math.max(allowed - asked, 0);
      for (const direct of directs) {
        const own = gross.get(direct);
        const share = asked > allowed ? Math.floor((own * allowed) / asked) : own;
        pay(direct, share);
        kept += share;
        const team = [...weights.get(agent)].filter(([member]) => isUnder(member, direct));
        trace(divide(share, new Map(team)), -1);
      }
      trace(divide(kept, weights.get(agent)), 1);
    };
    pay(top, gross.get(top));
    topGross.set(name, gross.get(top));
  }
  return {
    payments,
    allowances,
    traces,
    wasScaled,
    topGrossAt: (atMs) => topGross.get(nameAt(atMs)),
  };
}
