import { refusal } from "../../../protocol/errors";
import { countriesOf } from "../../../protocol/accounts/phone";
import { faultInRules } from "../../../protocol/accounts/register-fields";
import type { Settings } from "../../../protocol/settings";

/** Refuses account settings that are each well formed, but that no member could live with. */
export function checkAccountSettings({
  register,
  countries,
  agentTypes,
  trialTypes,
}: Settings): void {
  const fault = faultInRules(register);
  if (fault) throw refusal("invalid_request", `register: ${fault}`);

  const unknown = countries.find((code) => countriesOf([code]).length === 0);
  if (unknown) throw refusal("invalid_request", `countries: ${unknown} has no dialling code`);

  if ([...agentTypes, ...trialTypes].includes(0)) {
    throw refusal("invalid_request", "agentTypes, trialTypes: 0 is the type of those who register");
  }
}
