import type { ColumnType, Generated } from "kysely";
import type { GameDraft } from "../../../protocol/games/catalogue-calls";
import type { Json } from "../../db/schema";

/** What a provider's list last said of a game. */
export type Synced = Partial<
  Pick<
    GameDraft,
    "name" | "gameType" | "subCategory" | "vendor" | "image" | "returnPpm" | "trial" | "enabled"
  >
>;

declare module "../../db/schema" {
  interface Tables {
    games: {
      node_id: string;
      code: string;
      name: string;
      provider: string;
      vendor: string;
      game_type: string;
      icon_url: string;
      is_hot: boolean;
      position: number;
      names: Json<Record<string, string>>;
      search_text: Generated<string>;
      sub_category: string | null;
      min_bet: number;
      lines: number | null;
      is_new: boolean;
      has_trial: boolean;
      under_maintenance: boolean;
      enabled: Generated<boolean>;
      return_ppm: number | null;
      synced: ColumnType<Synced | null, never, never>;
    };
    vendors: { code: string; name: string; icon_url: string; position: number };
    lotteries: { node_id: string; starts_at: Date; period_ms: number };
    favourite_games: { member_id: string; node_id: string; added_at: Date };
    recent_games: { member_id: string; node_id: string; launched_at: Date };
  }
}
