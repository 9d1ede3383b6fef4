import { ChevronRight } from "lucide-react";
import { memo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { TreeNode } from "../../../protocol/agents/team-calls";
import { IconButton } from "../../../ui/controls/button";
import type { Column } from "../../../ui/data/table";
import { useAgentFormats } from "../formats";
import { MemberName } from "./member-name";
import styles from "./team.module.css";
import type { TreeRow } from "./tree-rows";

const INDENT = 22;

interface TreeCellsProps extends Omit<TreeRow, "chunk"> {
  readonly columns: readonly Column<TreeNode>[];
  readonly isOpen: boolean;
  readonly showsUpline: boolean;
  readonly onToggle: (path: string) => void;
}

/** One row's cells. Scrolling draws only the rows that come into view. */
export const TreeCells = memo(function TreeCells(props: TreeCellsProps): ReactNode {
  const { path, depth, node, columns, isOpen, showsUpline, onToggle } = props;
  const { t } = useTranslation();
  const { count } = useAgentFormats();
  if (!node) return <span role="cell">{t("common.loading")}</span>;

  const { name, directs, teamSize, teamOnline, upline } = node;
  return (
    <>
      <span role="rowheader" style={{ paddingInlineStart: depth * INDENT }}>
        {directs > 0 ? (
          <IconButton
            size="small"
            icon={ChevronRight}
            label={t("team.openTeam", { name, total: count(teamSize) })}
            aria-expanded={isOpen}
            onClick={() => onToggle(path)}
          />
        ) : (
          <span className={styles.leaf} />
        )}
        <span className={styles.who}>
          <MemberName member={node} />
          <small>
            {[
              showsUpline && t("team.under", { name: upline }),
              teamOnline > 0 && t("team.onlineBelow", { total: count(teamOnline) }),
            ]
              .filter(Boolean)
              .join(" · ")}
          </small>
        </span>
      </span>
      <span role="cell">{teamSize > 0 && count(teamSize)}</span>
      {columns.map((column) => (
        <span key={column.name} role="cell">
          {column.cell(node)}
        </span>
      ))}
    </>
  );
});
