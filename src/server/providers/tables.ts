import type { Generated } from "kysely";
import type { DifferenceKind } from "../../protocol/providers/office-calls";

declare module "../db/schema" {
  interface Tables {
    provider_players: {
      provider: string;
      member_id: string;
      player_id: Generated<string>;
      country: string;
    };
    provider_store: { provider: string; key: string; value: string; expires_at: Date | null };
    provider_health: {
      provider: string;
      activity: string;
      worked_at: Date | null;
      failed_at: Date | null;
      problem: string | null;
      is_failing: boolean;
    };
    provider_jobs: { provider: string; name: string; due_at: Date; done_until: Date };
    differences: {
      id: Generated<string>;
      provider: string;
      kind: DifferenceKind;
      reference: string;
      member_id: string | null;
      ours: number | null;
      theirs: number | null;
      note: string | null;
      found_at: Date;
      resolved_at: Date | null;
      resolution: string | null;
    };
  }
}
