import type { Generated } from "kysely";
import type { PrizeMode } from "../../../protocol/lottery/areas";
import type { Play, Prize } from "../../../protocol/lottery/prizes";
import type { Json } from "../../db/schema";

declare module "../../db/schema" {
  interface Tables {
    game_sessions: { token_hash: string; login_id: string; member_id: string; node_id: string };
    rounds: {
      id: Generated<string>;
      provider: string;
      member_id: string;
      vendor_round_id: string;
      node_id: string;
      stake: number;
      payout: number | null;
      stakeless: string | null;
      bonus_stake: Generated<number>;
      bonus_payout: Generated<number>;
      created_at: Date;
      raised_at: Date | null;
      settled_at: Date | null;
    };
    member_buckets: { at: Date; member_id: string };
    settlement_marks: { name: string; until: Date };
    lottery_draws: {
      id: Generated<number>;
      node_id: string;
      numero: number;
      draws_at: Date;
      seed: string;
      numbers: Json<string[]>;
      held: Generated<boolean>;
    };
    lottery_tickets: {
      id: string;
      position: Generated<number>;
      member_id: string;
      draw_id: number;
      game_token: string | null;
      play: Play;
      pick: string;
      prize_mode: PrizeMode;
      stake: number;
      prizes: Json<Prize[]>;
      payout: number | null;
    };
    uncounted_rounds: { member_id: string; round_id: string };
  }
}
