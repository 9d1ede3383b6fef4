import type { RequestOf, ResponseOf } from "../../../../protocol/call";
import type { convertPoints } from "../../../../protocol/rewards/point-calls";
import { refusal } from "../../../../protocol/errors";
import { MAX_AMOUNT } from "../../../../protocol/money/money";
import { movePoints } from "../../../ledger/points";
import { cashOf, HOUSE, transfer } from "../../../ledger/transfer";
import type { Tx } from "../../../services";
import { getMember, wakeTeams } from "../../identity";
import { countPlay } from "../../play";
import { admitToRewards } from "../claims/grant";

/** Two transfers, one of points and one of money. The money is a bonus to the uplines' dividends. */
export async function convert(
  tx: Tx,
  memberId: string,
  { points, pointValue: shown }: RequestOf<typeof convertPoints>,
): Promise<ResponseOf<typeof convertPoints>> {
  const { pointValue, minConvertPoints } = tx.settings;
  if (pointValue === null) throw refusal("conversion_off");
  if ((shown ?? pointValue) !== pointValue) throw refusal("price_changed");
  if (points < minConvertPoints)
    throw refusal("too_few_to_convert", `points: must be at least ${minConvertPoints}`);

  await admitToRewards(tx, memberId);
  const amount = points * pointValue;
  const { id } = await tx.db
    .insertInto("point_conversions")
    .values({ member_id: memberId, points, amount })
    .returning("id")
    .executeTakeFirstOrThrow();
  await movePoints(tx, { reason: "converted", cause: id, memberId, change: -points });
  if (amount > MAX_AMOUNT) throw refusal("amount_out_of_range");

  const reason = "pointsConverted";
  await transfer(tx, {
    key: `${reason}:${id}`,
    reason,
    amount,
    from: HOUSE.mall,
    to: cashOf(memberId),
  });
  await countPlay(tx, memberId, { bonus: amount });
  wakeTeams(tx, (await getMember(tx.db, memberId)).ancestors);
  return { points, amount };
}
