// An ESLint rule: no two folders under a root may import each other, however indirectly.
import { readdirSync, readFileSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import ts from "typescript";

/** An import as an edge between two entries of the deepest folder that holds both of its ends. */
function edgeOf(root, file, specifier) {
  const [from, to] = [file, resolve(file, "..", specifier)].map((path) =>
    relative(root, path.replace(/\.tsx?$/, "")).split(sep),
  );
  const depth = from.findIndex((part, index) => part !== to[index]) + 1;
  return [from, to].map((parts) => parts.slice(0, depth).join("/"));
}

function readGraph(root) {
  const graph = new Map();
  for (const name of readdirSync(root, { recursive: true }).filter((n) => /\.tsx?$/.test(n))) {
    const file = join(root, name);
    for (const { fileName } of ts.preProcessFile(readFileSync(file, "utf8")).importedFiles) {
      if (!fileName.startsWith(".")) continue;
      const [from, to] = edgeOf(root, file, fileName);
      graph.set(from, (graph.get(from) ?? new Set()).add(to));
    }
  }
  return graph;
}

function pathBetween(graph, from, to, seen = new Set()) {
  if (from === to) return [to];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const next of graph.get(from) ?? []) {
    const rest = pathBetween(graph, next, to, seen);
    if (rest) return [from, ...rest];
  }
  return undefined;
}

/** An editor keeps the rule loaded, so what it knows of other files is read again now and then. */
const FRESH_MS = 30_000;

export function noFolderCycles(root) {
  let graph;
  let readAtMs = -Infinity;

  return {
    create({ filename, report }) {
      if (performance.now() - readAtMs > FRESH_MS)
        [graph, readAtMs] = [readGraph(root), performance.now()];
      return {
        "ImportDeclaration, ExportNamedDeclaration[source], ExportAllDeclaration"({ source }) {
          if (!source.value.startsWith(".")) return;
          const [from, to] = edgeOf(root, filename, source.value);
          const back = pathBetween(graph, to, from);
          if (back) report({ node: source, message: `A cycle: ${[from, ...back].join(" → ")}.` });
        },
      };
    },
  };
}
