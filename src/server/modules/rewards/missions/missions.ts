import type { MissionDraft } from "../../../../protocol/rewards/mission-calls";
import { refusal } from "../../../../protocol/errors";
import { checkEnabledLimit } from "../../../db/enabled-limit";
import { knownId } from "../../../db/ids";
import type { Db } from "../../../db/schema";
import type { Tx } from "../../../services";
import { periodAt } from "../../../periods";

const MAX_RUNNING = 20;

export type StoredMission = MissionDraft & { readonly id: string };

/** In the order in which they were made. */
export async function readMissions(db: Db, which: "running" | "all"): Promise<StoredMission[]> {
  const rows = await db
    .selectFrom("missions")
    .select(["id", "body", "enabled"])
    .$if(which === "running", (missions) => missions.where("enabled", "=", true))
    .orderBy("position")
    .execute();
  return rows.map(({ body, ...row }) => ({ ...body, ...row }));
}

/** The period of a mission that holds a moment. Its name has the metric, so that no edit mixes units. */
export function runAt(
  { id, period, goal }: StoredMission,
  at: Date,
  timeZone: string,
): { run: string; end: Date } {
  const { start, end } = periodAt(period, at, timeZone);
  return { run: [id, goal.metric, period, start.toISOString()].join(":"), end };
}

/** With an `id` it replaces that mission, and with none it adds one. */
export async function saveMission(
  { db }: Tx,
  { id, ...draft }: MissionDraft & { id?: string },
): Promise<{ id: string }> {
  const row = { body: JSON.stringify(draft), enabled: draft.enabled };
  const write =
    id === undefined
      ? db.insertInto("missions").values(row).returning("id")
      : db
          .updateTable("missions")
          .set(row)
          .where("id", "=", knownId(id, "mission_not_found"))
          .returning("id");
  const saved = await write.executeTakeFirstOrThrow(() => refusal("mission_not_found"));
  await checkEnabledLimit(db, "missions", MAX_RUNNING, "too_many_missions");
  return saved;
}
