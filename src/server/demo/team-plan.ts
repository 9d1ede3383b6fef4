import type { SeedAccount } from "./accounts";

const FIRST_WORDS = `amber azure brave calm coral dawn delta ember fern gold harbor indigo ivory
  jolly lunar maple misty noble ocean pearl quick ruby silver sunny tidal velvet`.split(/\s+/);
const SECOND_WORDS = `anchor bamboo carabao dragon eagle falcon gecko heron island jasmine kite
  lantern marlin narra orchid pelican reef sampan tarsier turtle`.split(/\s+/);
/** Shares no factor with the number of names, so stepping by it meets each name once. */
const NAME_STEP = 237;

const TOP_AGENT = "demoagent";
/** Each agent under the top one, with the one agent under them. */
const BRANCHES = [
  ["demosubagent", "cebupartners"],
  ["manilabay", "makatiteam"],
  ["davaoclub", "samalcrew"],
  ["baguiopines", "benguetnine"],
  ["iloiloriver", "guimarasgold"],
  ["palawanblue", "elnidowave"],
] as const;

function nameOf(index: number): string {
  const place = (index * NAME_STEP) % (FIRST_WORDS.length * SECOND_WORDS.length);
  const first = FIRST_WORDS[place % FIRST_WORDS.length];
  const second = SECOND_WORDS[Math.floor(place / FIRST_WORDS.length)];
  return [first, second, index % 3 === 0 ? 10 + (index % 89) : ""].join("");
}

const agents = BRANCHES.flatMap(([first, second]) => [
  { username: first, upline: TOP_AGENT },
  { username: second, upline: first },
]).filter(({ username }) => username !== "demosubagent");

const uplines = [
  ...Array.from({ length: 24 }, () => TOP_AGENT),
  ...BRANCHES.flatMap(([first, second], index) => [
    ...Array.from({ length: 70 - index * 9 }, () => first),
    ...Array.from({ length: 40 - index * 5 }, () => second),
  ]),
];

const TEAM_PLAYERS: readonly SeedAccount[] = uplines.map((upline, index) => ({
  username: nameOf(index),
  type: 0,
  balance: 0,
  upline,
}));

/** Three levels under the demo's top agent. Uplines come before their downlines. */
export const DEMO_TEAM: readonly SeedAccount[] = [
  ...agents.map((agent) => ({ ...agent, type: 2, balance: 0 })),
  ...TEAM_PLAYERS,
];

/** Those of the team who go on playing while the demo runs. */
export const TEAM_REGULARS = TEAM_PLAYERS.filter((_player, index) => index % 20 === 0);
