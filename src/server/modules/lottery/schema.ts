import type { ColumnType, Generated } from "kysely";
import type { Play, Prize, PrizeMode } from "../../../protocol/lottery/prizes";

type Json<T> = ColumnType<T, string, never>;

export interface LotteryTables {
  lotteries: { node_id: string; starts_at: Date; period_ms: number };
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
}
