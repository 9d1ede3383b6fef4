import { UsersRound } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { useQuery } from "../../../hooks/data/use-query";
import type { ResponseOf } from "../../../protocol/call";
import { getTree } from "../../../protocol/agents/team-calls";
import { LongTable } from "../../../ui/data/long-table";
import { Empty, Loading } from "../../../ui/layout/placeholder";
import { ErrorAlert } from "../../../widgets/query-view";
import type { DownlineActions } from "./downline-actions";
import { moneyColumns } from "./money-columns";
import styles from "./team.module.css";
import { TreeCells } from "./tree-cells";
import { type Chunk, type Chunks, FIRST_CHUNK, flattenTree, type TreeRow } from "./tree-rows";
import { useIsPhone } from "../../../ui/layout/use-is-phone";

const ROW_HEIGHT = 44;
/** On a phone the figures take a second line. */
const PHONE_ROW_HEIGHT = 72;
/** A chunk that is only scrolled past is never asked for. */
const LINGER_MS = 80;

interface LoaderProps {
  readonly chunk: Chunk;
  readonly search: string | undefined;
  readonly onLoad: (key: string, page: ResponseOf<typeof getTree>) => void;
}

/** Keeps one chunk current for as long as any of its rows is in view. */
function ChunkLoader({ chunk, search, onLoad }: LoaderProps): ReactNode {
  const { key, parentId, pageNo } = chunk;
  const [skip, setSkip] = useState(pageNo > 1);
  const input = parentId ? { parentId, pageNo } : { search, pageNo };
  const { data, error } = useQuery(getTree, input, { skip });

  useEffect(() => {
    const timer = setTimeout(() => setSkip(false), LINGER_MS);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => {
    if (data) onLoad(key, data);
  }, [key, data, onLoad]);
  return <ErrorAlert error={error} />;
}

interface TeamTreeProps {
  readonly search: string | undefined;
  readonly actions: DownlineActions;
}

/** The team by branch. Only the rows in view are drawn, loaded and kept current. */
export function TeamTree({ search, actions }: TeamTreeProps): ReactNode {
  const { t } = useTranslation();
  const rowHeight = useIsPhone() ? PHONE_ROW_HEIGHT : ROW_HEIGHT;
  const [chunks, setChunks] = useState<Chunks>(new Map());
  const [open, setOpen] = useState<ReadonlySet<string>>(new Set());
  const rows = useMemo(() => flattenTree(chunks, open), [chunks, open]);
  const keep = useCallback<LoaderProps["onLoad"]>(
    (key, page) => setChunks((before) => new Map(before).set(key, page)),
    [],
  );

  const toggle = useCallback((path: string) => {
    setOpen((before) => {
      const next = new Set(before);
      return next.delete(path) ? next : next.add(path);
    });
  }, []);
  const columns = useMemo(
    () => [...moneyColumns(t, ["deposits", "validBet", "profit"]), actions.column],
    [t, actions.column],
  );

  function loadersFor(drawn: readonly TreeRow[]): ReactNode {
    const wanted = new Map(
      [FIRST_CHUNK, ...drawn.map(({ chunk }) => chunk)].map((c) => [c.key, c]),
    );
    return [...wanted.values()].map((chunk) => (
      <ChunkLoader key={chunk.key} {...{ chunk, search }} onLoad={keep} />
    ));
  }

  return (
    <>
      <LongTable
        label={t("team.tree")}
        titles={[t("team.member"), t("team.size"), ...columns.map(({ title }) => title)]}
        rows={rows}
        keyOf={({ path }) => path}
        rowHeight={rowHeight}
        cells={({ path, depth, node }) => (
          <TreeCells
            {...{ path, depth, node, columns }}
            isOpen={open.has(path)}
            showsUpline={search !== undefined && depth === 0}
            onToggle={toggle}
          />
        )}
        above={loadersFor}
        className={styles.tree}
      />
      {chunks.size === 0 && <Loading />}
      {chunks.size > 0 && rows.length === 0 && <Empty icon={UsersRound} text={t("team.nobody")} />}
    </>
  );
}
