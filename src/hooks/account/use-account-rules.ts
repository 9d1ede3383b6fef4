import { type AccountRules, getAccountRules } from "../../protocol/accounts/register-calls";
import { type Query, useQuery } from "../data/use-query";

export function useAccountRules(): Query<AccountRules> {
  return useQuery(getAccountRules, {});
}
