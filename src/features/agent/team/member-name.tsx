import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { TreeNode } from "../../../protocol/agents/team-calls";
import { Tag } from "../../../ui/data/tag";
import styles from "./team.module.css";

export type Downline = Pick<TreeNode, "id" | "name" | "role" | "online" | "direct">;

/** A filled dot is online, and a hollow one is not. */
export function MemberName({ member }: { readonly member: Downline }): ReactNode {
  const { t } = useTranslation();
  const presence = t(member.online ? "team.online" : "team.offline");
  return (
    <span className={styles.name}>
      <span
        role="img"
        aria-label={presence}
        title={presence}
        className={styles.dot}
        data-online={member.online}
      />
      <span className={styles.text}>{member.name}</span>
      {member.role === "agent" && <Tag tone="muted">{t("account.roles.agent")}</Tag>}
    </span>
  );
}
