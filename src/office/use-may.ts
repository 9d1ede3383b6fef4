import { useQuery } from "../hooks/data/use-query";
import { getOperator } from "../protocol/office/operator-calls";
import { may, type Permission } from "../protocol/office/permissions";

/** Whether the operator's role has a permission, for leaving out what the server would refuse. */
export function useMay(): (permission: Permission | undefined) => boolean {
  const role = useQuery(getOperator, {}).data?.role;
  return (permission) => role !== undefined && may(role, permission);
}
