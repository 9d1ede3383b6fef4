import { randomInt, randomUUID } from "node:crypto";
import { sql } from "kysely";
import { DEFAULT_SETTINGS } from "../../protocol/settings";
import { DAY_MS } from "../periods";
import type { Services, Tx } from "../services";
import { anyOf } from "./any-of";
import { seedCampaigns } from "./seed-campaigns";
import { seedContracts, SIGNED_AGO_MS } from "./seed-contracts";
import { type PastRound, seedPlay } from "./seed-play";
import { DEMO_TEAM } from "./team-plan";
import { withdrawSome } from "./withdraw";

/** How long ago the demo's agents opened their accounts. */
export const TEAM_AGE_MS = 60 * DAY_MS;

const STAKES = [20_00, 50_00, 100_00, 200_00, 300_00, 500_00, 800_00, 1_000_00];
/** In tenths of the stake: 92% comes back. No win is large enough to hold the winner board. */
const RETURNS = [0, 0, 0, 0, 5, 12, 15, 18, 20, 22];

const WITHDRAWING = 6;
const LAPSED_MS = 3.5 * DAY_MS;

/** Fewer and larger rounds stand for the older days, which keeps the first start short. */
const SPANS = [
  { fromMs: 7 * DAY_MS, toMs: DAY_MS, rounds: 2_400, scale: 8 },
  { fromMs: DAY_MS, toMs: SIGNED_AGO_MS.realtime, rounds: 1_300, scale: 1 },
  { fromMs: SIGNED_AGO_MS.realtime, toMs: 0, rounds: 1_500, scale: 1 },
];

interface Seeded {
  readonly id: string;
  readonly ancestors: readonly string[];
  readonly joinedAt?: Date;
}

async function seedMembers({ db, now }: Tx): Promise<Required<Seeded>[]> {
  const known = await db
    .selectFrom("members")
    .select(["id", "username", "ancestors"])
    .where("username", "in", ["demoagent", "demosubagent"])
    .execute();
  const byName = new Map<string, Seeded>(known.map((one) => [one.username, one]));

  const rows = DEMO_TEAM.map(({ username, type, upline: uplineName = "" }) => {
    const upline = byName.get(uplineName);
    if (!upline) throw new Error(`The demo agent ${uplineName} was not seeded`);
    const ageMs = type === 0 ? randomInt(TEAM_AGE_MS - DAY_MS) : TEAM_AGE_MS - DAY_MS;
    const member = {
      id: randomUUID(),
      ancestors: [...upline.ancestors, upline.id],
      joinedAt: new Date(now.getTime() - ageMs),
    };
    byName.set(username, member);
    return { ...member, username, type, upline: upline.id };
  });

  await sql`
    insert into members (id, username, nickname, type, upline_id, ancestors, created_at)
    select id, username, username, type, upline, ancestors, "joinedAt"
    from jsonb_to_recordset(${JSON.stringify(rows)}::text::jsonb)
      as m (id uuid, username text, type int, upline uuid, ancestors uuid[], "joinedAt" timestamptz)
  `.execute(db);
  return rows.filter(({ type }) => type === 0);
}

/** A tenth of the team has never played, and another has stopped. */
function inventRounds(now: Date, players: Required<Seeded>[], games: PastRound["game"][]) {
  const keen = players.filter((_player, index) => index % 10 !== 9);
  const lapsed = new Set(players.filter((_player, index) => index % 10 === 4).map(({ id }) => id));
  return SPANS.flatMap(({ fromMs, toMs, rounds, scale }) =>
    Array.from({ length: rounds }, (): PastRound[] => {
      const at = new Date(now.getTime() - randomInt(toMs, fromMs) - 1);
      const { id, joinedAt } = anyOf(keen);
      const stake = (anyOf(STAKES) / 100) * randomInt(60, 141) * scale;
      const payout = Math.floor((stake * anyOf(RETURNS)) / 10);
      return joinedAt < at && !(lapsed.has(id) && +now - +at < LAPSED_MS)
        ? [{ memberId: id, joinedAt, game: anyOf(games), stake, payout, at }]
        : [];
    }).flat(),
  ).sort((a, b) => Number(a.at) - Number(b.at));
}

/** A team of about 500 with a week of play, and contracts that have paid for it. */
export async function seedTeam(services: Services, tx: Tx): Promise<void> {
  const { db, now } = tx;
  const names = DEMO_TEAM.map(({ username }) => username);
  const taken = db
    .selectFrom("members")
    .select("id")
    .where(sql`lower(username)`, "in", names);
  if (await taken.limit(1).executeTakeFirst()) return;

  const games = await db
    .selectFrom("games")
    .select(["node_id", "name"])
    .where("game_type", "=", "RNG")
    .execute();
  const players = await seedMembers(tx);
  await seedCampaigns(tx);
  await seedPlay(tx, inventRounds(now, players, games));
  for (const { id } of players.slice(0, WITHDRAWING)) await withdrawSome(services, tx, id);
  // The embedded database gathers no statistics by itself.
  await sql`analyze members, rounds, member_buckets, member_days, deposits, transfers`.execute(db);

  // A demo that was first run with no activity may have contracts of its own by now.
  if (await db.selectFrom("contracts").select("id").limit(1).executeTakeFirst()) return;
  const { maxSalaryRatePpm, maxDividendRatePpm } = DEFAULT_SETTINGS;
  const settings = { ...tx.settings, maxSalaryRatePpm, maxDividendRatePpm };
  await seedContracts(services, { ...tx, settings });
}
