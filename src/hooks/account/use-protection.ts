import { getProtection, type Protection } from "../../protocol/protection/calls";
import type { getLimitUse } from "../../protocol/protection/limit-use";
import { type Query, useQuery } from "../data/use-query";
import { useLogin } from "../data/use-stores";

/** The member's limits, exclusion and reality check. Only a real account has any. */
export function useProtection(
  call: typeof getProtection | typeof getLimitUse = getProtection,
): Query<Protection> {
  const { member } = useLogin();
  return useQuery(call, {}, { skip: !member || member.role === "trial" });
}

/** Whether marketing may be shown: not to an excluded member. Undefined until that is known. */
export function useMarketingAllowed(): boolean | undefined {
  const { status, member } = useLogin();
  const { data } = useProtection();
  if (status === "visitor" || member?.role === "trial") return true;
  return data === undefined ? undefined : data.exclusion === null && !data.underReview;
}
