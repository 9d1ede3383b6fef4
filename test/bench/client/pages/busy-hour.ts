/** A game plays a few rounds at a time, every half minute. */
const ROUNDS_AT_A_TIME = 5;

/** One for every ten minutes. The hour ends at home, so that each reading sees the same page. */
const ROUTES = ["/rng", "/member", "/chat", "/agentHome", "/agentHome/agentTeamOverview", "/"];
const LINKS = { 12: "down", 13: "up", 27: "socket-down", 28: "up", 42: "down", 44: "up" };

let serial = 0;
const next = () => ++serial;
const listOf = (length, make) => Array.from({ length }, () => make(next()));

function playRound(server) {
  const stake = 1_00 + (next() % 50_00);
  const changed = (reason, amount) => ({ type: "wallet.changed", data: { reason, amount } });
  server.event(changed("bet", -stake), changed("win", stake - 10));
}

function publishMinute(server) {
  server.chat({ name: `guest${next()}`, text: `Line ${next()}` });
  server.latest("winners", {
    list: listOf(20, (n) => ({ id: `w${n}`, winAmount: n })),
  });
  server.latest("team", {
    size: 50,
    activity: listOf(20, (n) => ({ id: `a${n}`, kind: "bet", username: `p${n}`, amount: n })),
  });
}

function settlePeriod(server) {
  server.event({ type: "salary.settled", data: { kind: "realtime", amount: 100_00 } });
  server.event({ type: "deposit.credited", data: { amount: 50_00 } }, { type: "message.received" });
  server.event({ type: "withdrawal.updated", data: { amount: 10_00, status: "paid" } });
  server.event({ type: "reward.updated" }, { type: "points.changed", data: { change: 1 } });
}

/** An agent who plays all the time: 1,272 events, 60 chat lines, 120 topics, 6 pages and 3 outages. */
export async function playBusyHour({ server, advance, open }) {
  const startMs = Date.now();
  const until = (ms) => advance(Math.max(0, startMs + ms - Date.now()));

  for (let minute = 0; minute < 60; minute++) {
    if (LINKS[minute]) server.link(LINKS[minute]);
    if (minute % 10 === 0) await open(ROUTES[minute / 10]);
    if (minute % 5 === 0) settlePeriod(server);
    publishMinute(server);
    for (const second of [30, 60]) {
      for (let round = 0; round < ROUNDS_AT_A_TIME; round++) playRound(server);
      await until((minute * 60 + second) * 1000);
    }
  }
}
