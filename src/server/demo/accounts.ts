import type { DemoAccount } from "../../protocol/sandbox/calls";

/** Public by design: the start prints them and the demo panel shows them. */
export const DEMO_PASSWORD = "riverboat2025";
export const DEMO_PAYMENT_PASSWORD = "246810";

export interface SeedAccount {
  readonly username: string;
  readonly type: number;
  readonly balance: number;
  readonly upline?: string;
  readonly vipRank?: number;
}

/** Uplines come before their downlines. */
export const DEMO_ACCOUNTS: readonly (SeedAccount & DemoAccount)[] = [
  { kind: "topAgent", username: "demoagent", type: 1, balance: 20_000_00 },
  { kind: "subAgent", username: "demosubagent", type: 2, balance: 5_000_00, upline: "demoagent" },
  { kind: "player", username: "demoplayer", type: 0, balance: 1_000_00, upline: "demosubagent" },
  {
    kind: "vip",
    username: "demovip",
    type: 0,
    balance: 250_000_00,
    upline: "demoagent",
    vipRank: 5,
  },
];

/** The agents' teams. They have no password, and play only while demo activity is on. */
export const SIMULATED_PLAYERS: readonly SeedAccount[] = [
  ...["luckyheron", "mangotide", "nightferry", "jadecarp88", "tamarind7"].map((username) => ({
    username,
    upline: "demosubagent",
  })),
  ...["copperkoi", "bluelotus9", "saltwind", "papayaking"].map((username) => ({
    username,
    upline: "demoagent",
  })),
].map((player) => ({ ...player, type: 0, balance: 50_000_00 }));
