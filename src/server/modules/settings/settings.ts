import { isoDecimalsOf } from "../../../protocol/money/currency";
import { refusal } from "../../../protocol/errors";
import { type Settings, type SettingsChange, withChange } from "../../../protocol/settings";
import { readShared } from "../../installation";
import { checkAccountSettings } from "./account-settings";
import type { Tx } from "../../services";

/** Applies a change whole, or refuses it and leaves every setting as it was. */
export async function saveSettings(tx: Tx, change: SettingsChange): Promise<Settings> {
  await tx.db.selectFrom("installation").select("mode").forUpdate().execute();
  const { settings: before } = await readShared(tx.db);
  const after = withChange(before, change);
  checkAccountSettings(after);

  if (after.minDeposit > after.maxDeposit) {
    throw refusal("invalid_request", "minDeposit: must not be above maxDeposit");
  }
  if (after.minWithdrawal > after.maxWithdrawal) {
    throw refusal("invalid_request", "minWithdrawal: must not be above maxWithdrawal");
  }
  if (after.minFeedbackWords > after.maxFeedbackWords) {
    throw refusal("invalid_request", "minFeedbackWords: must not be above maxFeedbackWords");
  }
  if (after.agentTypes.some((type) => after.trialTypes.includes(type))) {
    throw refusal("invalid_request", "agentTypes: must share no type with trialTypes");
  }
  if (after.currency !== before.currency) {
    const moved = await tx.db.selectFrom("transfers").select("id").limit(1).executeTakeFirst();
    if (moved) throw refusal("currency_in_use");
  }
  const decimals =
    after.currency === before.currency ? before.currencyDecimals : isoDecimalsOf(after.currency);
  if (![before.currencyDecimals, decimals].includes(after.currencyDecimals)) {
    throw refusal("invalid_request", `currencyDecimals: must be the currency's, ${decimals}`);
  }
  after.currencyDecimals = decimals;

  await tx.db
    .updateTable("installation")
    .set({ settings: JSON.stringify(after) })
    .execute();
  tx.wake("installation");
  return after;
}
