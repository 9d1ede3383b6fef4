import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { NamedMember } from "../../../protocol/agents/contract-calls";
import { Button } from "../../../ui/controls/button";
import styles from "./team.module.css";

interface TeamPath {
  /** Whose direct downlines are shown, if not the agent's own. */
  readonly parentId: string | undefined;
  /** The levels that lead there, each a way back. */
  readonly trail: ReactNode;
  readonly open: (member: NamedMember) => void;
}

/** For a report that goes down the team one level at a time. */
export function useTeamPath(): TeamPath {
  const { t } = useTranslation();
  const [path, setPath] = useState<readonly NamedMember[]>([]);
  const parentId = path.at(-1)?.id;

  const trail = (
    <ol aria-label={t("team.levels")} className={styles.path}>
      {[t("team.whole"), ...path.map(({ name }) => name)].map((name, depth) => (
        <li key={depth}>
          {depth > 0 && <ChevronRight size={14} />}
          <Button
            size="small"
            aria-pressed={depth === path.length}
            onClick={() => setPath(path.slice(0, depth))}
          >
            {name}
          </Button>
        </li>
      ))}
    </ol>
  );
  return {
    parentId,
    trail,
    open: (member) => member.id !== parentId && setPath([...path, member]),
  };
}
