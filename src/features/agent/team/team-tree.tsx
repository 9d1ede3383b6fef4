import { useVirtualizer } from "@tanstack/react-virtual";
import { ChevronRight, UsersRound } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useMemo, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { useTeamQuery } from "../../../hooks/use-team-query";
import type { ResponseOf } from "../../../protocol/call";
import { getTree } from "../../../protocol/calls/team";
import { IconButton } from "../../../ui/button";
import { Empty, Loading } from "../../../ui/placeholder";
import { ErrorAlert } from "../../../widgets/query-view";
import { useAgentFormats } from "../formats";
import type { DownlineActions } from "./downline-actions";
import { MemberName } from "./member-name";
import { moneyColumns } from "./money-columns";
import styles from "./team.module.css";
import { type Chunk, type Chunks, FIRST_CHUNK, flattenTree, type TreeRow } from "./tree-rows";

const ROW_HEIGHT = 44;
/** A chunk that is only scrolled past is never asked for. */
const LINGER_MS = 80;

interface LoaderProps {
  readonly chunk: Chunk;
  readonly search: string | undefined;
  readonly changes: number;
  readonly onLoad: (key: string, page: ResponseOf<typeof getTree>) => void;
}

/** Keeps one chunk current for as long as any of its rows is in view. */
function ChunkLoader({ chunk, search, changes, onLoad }: LoaderProps): ReactNode {
  const { key, parentId, pageNo } = chunk;
  const [skip, setSkip] = useState(pageNo > 1);
  const input = parentId ? { parentId, pageNo } : { search, pageNo };
  const { data, error, retry } = useTeamQuery(getTree, input, { skip, paceMs: 2_000 });

  useEffect(() => {
    const timer = setTimeout(() => setSkip(false), LINGER_MS);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => {
    if (changes > 0) retry();
  }, [changes, retry]);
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
  const { count } = useAgentFormats();
  const scroller = useRef<HTMLDivElement>(null);
  const [chunks, setChunks] = useState<Chunks>(new Map());
  const [open, setOpen] = useState<ReadonlySet<string>>(new Set());
  const rows = useMemo(() => flattenTree(chunks, open), [chunks, open]);
  const keep = useCallback<LoaderProps["onLoad"]>(
    (key, page) => setChunks((before) => new Map(before).set(key, page)),
    [],
  );

  const virtual = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
  });
  const inView = virtual.getVirtualItems().flatMap(({ index, start }) => {
    const row = rows[index];
    return row ? [{ ...row, index, start }] : [];
  });
  const wanted = new Map([FIRST_CHUNK, ...inView.map(({ chunk }) => chunk)].map((c) => [c.key, c]));
  const columns = [...moneyColumns(t, ["deposits", "validBet", "profit"]), actions.column];

  function toggle(path: string): void {
    const next = new Set(open);
    if (!next.delete(path)) next.add(path);
    setOpen(next);
  }

  function cells({ path, depth, node }: TreeRow): ReactNode {
    if (!node) return <span role="cell">{t("common.loading")}</span>;
    return (
      <>
        <span role="rowheader" style={{ paddingInlineStart: depth * 22 }}>
          {node.directs > 0 ? (
            <IconButton
              size="small"
              icon={ChevronRight}
              label={t("team.openTeam", { name: node.name, total: count(node.teamSize) })}
              aria-expanded={open.has(path)}
              onClick={() => toggle(path)}
            />
          ) : (
            <span className={styles.leaf} />
          )}
          <MemberName member={node} />
          {search && depth === 0 && <small>{t("team.under", { name: node.upline })}</small>}
        </span>
        <span role="cell">{node.teamSize > 0 && count(node.teamSize)}</span>
        {columns.map(({ name, cell }) => (
          <span key={name} role="cell">
            {cell(node)}
          </span>
        ))}
      </>
    );
  }

  return (
    <>
      {[...wanted.values()].map((chunk) => (
        <ChunkLoader
          key={chunk.key}
          {...{ chunk, search }}
          changes={actions.changes}
          onLoad={keep}
        />
      ))}
      {chunks.size === 0 && <Loading />}
      {chunks.size > 0 && rows.length === 0 && <Empty icon={UsersRound} text={t("team.nobody")} />}
      <div
        ref={scroller}
        role="table"
        aria-label={t("team.tree")}
        aria-rowcount={rows.length + 1}
        tabIndex={0}
        hidden={rows.length === 0}
        className={styles.tree}
      >
        <div role="row" aria-rowindex={1} className={styles.head}>
          {[t("team.member"), t("team.size"), ...columns.map(({ title }) => title)].map((title) => (
            <span key={title} role="columnheader">
              {title}
            </span>
          ))}
        </div>
        <div role="rowgroup" style={{ height: virtual.getTotalSize() }}>
          {inView.map((row) => (
            <div
              key={row.path}
              role="row"
              aria-rowindex={row.index + 2}
              style={{ height: ROW_HEIGHT, translate: `0 ${row.start}px` }}
            >
              {cells(row)}
            </div>
          ))}
        </div>
      </div>
    </>
  );
}
