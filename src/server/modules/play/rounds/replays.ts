import { refusal } from "../../../../protocol/errors";
import { knownId } from "../../../db/ids";
import type { ModuleContext } from "../../../module";

/** A round is found only by its own member. The operator names no owner. */
export async function replayOf(
  { db, providers }: Pick<ModuleContext, "db" | "providers">,
  id: string,
  memberId?: string,
): Promise<{ url: string | null }> {
  const { provider, playerId, stakeless, ...round } = await db
    .selectFrom("rounds as r")
    .innerJoin("games as g", "g.node_id", "r.node_id")
    .leftJoin("provider_players as p", (join) =>
      join.onRef("p.provider", "=", "r.provider").onRef("p.member_id", "=", "r.member_id"),
    )
    .select(["r.provider", "r.stakeless", "r.vendor_round_id as roundId"])
    .select(["g.code as gameCode", "p.player_id as playerId"])
    .where("r.id", "=", knownId(id, "round_not_found"))
    .$if(memberId !== undefined, (query) => query.where("r.member_id", "=", memberId ?? ""))
    .executeTakeFirstOrThrow(() => refusal("round_not_found", "There is no such round."));

  const replayUrl = providers.get(provider)?.replayUrl;
  const canReplay = replayUrl && playerId !== null && stakeless !== "prize";
  return { url: canReplay ? await replayUrl({ ...round, playerId }) : null };
}
