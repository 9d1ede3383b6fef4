import { type AccountRules, getAccountRules } from "../protocol/calls/register";
import { type Query, useQuery } from "./use-query";

export function useAccountRules(): Query<AccountRules> {
  return useQuery(getAccountRules, {});
}
