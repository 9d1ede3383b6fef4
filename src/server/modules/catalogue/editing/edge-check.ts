import { PPM } from "../../../../protocol/agents/contract-terms";
import { refusal } from "../../../../protocol/errors";
import { may, type OperatorRole } from "../../../../protocol/office/permissions";
import type { Tx } from "../../../services";
import type { GameToSave } from "./games";

/** Salaries and rewards are paid out of a game's edge, so claiming a wider one gives money away. */
export async function checkEdges(
  { db, settings }: Tx,
  role: OperatorRole | undefined,
  games: readonly GameToSave[],
): Promise<void> {
  if (role && may(role, "manage")) return;
  const stored = await db.selectFrom("games").select(["node_id", "return_ppm"]).execute();
  const returns = new Map(stored.map(({ node_id, return_ppm }) => [node_id, return_ppm]));
  const unknown = PPM - settings.unknownEdgePpm;
  const lowered = games.find(
    ({ id = "", returnPpm = unknown }) => returnPpm < (returns.get(id) ?? unknown),
  );
  if (lowered)
    throw refusal("return_needs_owner", `Only an owner can lower the return of ${lowered.code}.`);
}
