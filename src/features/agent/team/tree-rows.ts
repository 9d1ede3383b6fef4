import { TREE_PAGE_SIZE, type TreeNode } from "../../../protocol/agents/team-calls";

/** One page of one member's direct downlines. With no `parentId`, it is of the top level. */
export interface Chunk {
  readonly key: string;
  readonly parentId: string | undefined;
  readonly pageNo: number;
}

export type Chunks = ReadonlyMap<string, { content: readonly TreeNode[]; total: number }>;

export interface TreeRow {
  /** The ids from the top level down. A search may list a member and that member's upline too. */
  readonly path: string;
  readonly depth: number;
  readonly chunk: Chunk;
  /** Absent until its chunk has loaded. */
  readonly node: TreeNode | undefined;
}

const chunkOf = (parentId: string | undefined, pageNo: number): Chunk => ({
  key: `${parentId ?? "top"} ${pageNo}`,
  parentId,
  pageNo,
});

export const FIRST_CHUNK = chunkOf(undefined, 1);

/** Every row of the open branches, loaded or not, so that the scroll bar is true from the start. */
export function flattenTree(chunks: Chunks, open: ReadonlySet<string>): TreeRow[] {
  const rows: TreeRow[] = [];

  function addLevel(
    parentId: string | undefined,
    size: number,
    above: string,
    depth: number,
  ): void {
    for (let first = 0; first < size; first += TREE_PAGE_SIZE) {
      const chunk = chunkOf(parentId, first / TREE_PAGE_SIZE + 1);
      const nodes = chunks.get(chunk.key)?.content;
      for (let place = first; place < Math.min(size, first + TREE_PAGE_SIZE); place++) {
        const node = nodes?.[place - first];
        const path = `${above}/${node?.id ?? place}`;
        rows.push({ path, depth, chunk, node });
        if (node && open.has(path)) addLevel(node.id, node.directs, path, depth + 1);
      }
    }
  }

  addLevel(undefined, chunks.get(FIRST_CHUNK.key)?.total ?? 0, "", 0);
  return rows;
}
