import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useQuery } from "../../../hooks/data/use-query";
import { MAX_OFFERS_AT_ONCE, type NamedMember } from "../../../protocol/agents/contract-calls";
import { getDownlines } from "../../../protocol/agents/team-calls";
import type { ContractKind } from "../../../protocol/live/member-state";
import { Hint } from "../../../ui/layout/blocks";
import { Checkbox } from "../../../ui/form/checkbox";
import { Tag } from "../../../ui/data/tag";
import { QueryView } from "../../../widgets/query-view";
import { MemberSearch } from "../team/member-search";
import styles from "./contracts.module.css";

interface DownlinePickerProps {
  readonly kind: ContractKind;
  readonly chosen: readonly NamedMember[];
  readonly onChange: (chosen: readonly NamedMember[]) => void;
}

/** The direct downlines, agents first. A search finds those past the first hundred. */
export function DownlinePicker({ kind, chosen, onChange }: DownlinePickerProps): ReactNode {
  const { t } = useTranslation();
  const [search, setSearch] = useState<string>();
  const input = { level: "direct", search, sort: "role", order: "asc", pageSize: 100 } as const;
  const query = useQuery(getDownlines, { ...input, preset: "today" }, { keepPrevious: true });

  return (
    <>
      <MemberSearch value={search} onChange={setSearch} />
      <QueryView query={query}>
        {({ content }) => (
          <ul className={styles.picker}>
            {content.map(({ id, name, role, held, offered }) => {
              const others = chosen.filter((one) => one.id !== id);
              const isChosen = others.length < chosen.length;
              const isOffered = offered.includes(kind);
              return (
                <li key={id}>
                  <Checkbox
                    checked={isChosen}
                    disabled={!isChosen && (isOffered || chosen.length >= MAX_OFFERS_AT_ONCE)}
                    onChange={(wanted) => onChange(wanted ? [...others, { id, name }] : others)}
                  >
                    {name}
                  </Checkbox>
                  {isOffered ? (
                    <Tag tone="waiting">{t("contracts.statuses.pending")}</Tag>
                  ) : held.includes(kind) ? (
                    <Tag tone="good">{t("contracts.statuses.accepted")}</Tag>
                  ) : (
                    role === "agent" && <Tag tone="muted">{t("account.roles.agent")}</Tag>
                  )}
                </li>
              );
            })}
            {content.length === 0 && (
              <li>
                <Hint>{t("team.nobody")}</Hint>
              </li>
            )}
          </ul>
        )}
      </QueryView>
    </>
  );
}
