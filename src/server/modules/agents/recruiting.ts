import type { RequestOf } from "../../../protocol/call";
import type { registerDownline } from "../../../protocol/agents/team-calls";
import { refusal } from "../../../protocol/errors";
import type { Settings } from "../../../protocol/settings";
import { appendEvent } from "../../events/event-log";
import { lockMember } from "../../ledger/member-lock";
import type { Services, Tx } from "../../services";
import {
  addNewcomer,
  checkField,
  checkNotMobile,
  getMember,
  hashPassword,
  MAX_LEVELS,
  type Member,
  wakeTeams,
} from "../identity";
import { tieToAgent } from "../protection";

/** The first of `agentTypes` is a top agent's, and the second is for one with an upline. */
function agentType(uplines: number, { agentTypes }: Settings): number {
  if (uplines + 1 >= MAX_LEVELS) throw refusal("team_too_deep");
  const type = agentTypes[Math.min(uplines, 1)] ?? agentTypes[0];
  if (type === undefined) throw refusal("feature_off", "No member type is an agent's.");
  return type;
}

export async function addDownline(
  { installation: { settings }, transact }: Services,
  agentId: string,
  { username, password, role }: RequestOf<typeof registerDownline>,
): Promise<{ id: string }> {
  checkField("username", username, settings.register.username);
  checkField("password", password, settings.register.password);
  checkNotMobile("username", username, settings);

  const passwordHash = await hashPassword(password);
  return transact(async (tx) => {
    const { ancestors, language } = await getMember(tx.db, agentId);
    const added = await addNewcomer(tx, {
      username,
      passwordHash,
      type: role === "agent" ? agentType(ancestors.length + 1, settings) : 0,
      uplineId: agentId,
      columns: { password_preset: true, owes_consent: true, language },
    });
    await tieToAgent(tx, added.id, agentId, "created");
    return added;
  });
}

/** Their open pages learn of it, and connect again so as to get an agent's topics. */
export async function makeAgent(tx: Tx, memberId: Member["id"]): Promise<void> {
  await lockMember(tx, memberId);
  const { type, ancestors } = await getMember(tx.db, memberId);
  if (tx.settings.agentTypes.includes(type)) throw refusal("already_agent");

  await tx.db
    .updateTable("members")
    .set({ type: agentType(ancestors.length, tx.settings) })
    .where("id", "=", memberId)
    .execute();
  await tx.db
    .updateTable("agent_applications")
    .set({ status: "approved" })
    .where((where) => where.and({ member_id: memberId, status: "pending" }))
    .execute();
  await appendEvent(tx, memberId, { type: "role.changed", data: { role: "agent" } });

  const logins = await tx.db
    .selectFrom("logins")
    .select("id")
    .where("member_id", "=", memberId)
    .where("expires_at", ">", new Date())
    .execute();
  for (const { id } of logins) tx.wake(`rejoin:${id}`);
  wakeTeams(tx, ancestors);
}
