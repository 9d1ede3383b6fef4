// ESLint rules against import cycles. They share the imports of one quick scan, where
// `import-x/no-cycle` parses every file a second time and searches anew from each.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import ts from "typescript";

const TYPES_ONLY = /^(import|export) type [^;]* from "[^"]*";/gm;
/** An editor keeps a rule loaded, so what it knows of other files is read again now and then. */
const FRESH_MS = 30_000;

const scans = new Map();

function importsOf(file) {
  const { mtimeMs } = statSync(file);
  if (scans.get(file)?.mtimeMs !== mtimeMs) {
    const text = readFileSync(file, "utf8");
    const scan = (source) =>
      ts.preProcessFile(source).importedFiles.map(({ fileName }) => fileName);
    scans.set(file, { mtimeMs, all: scan(text), running: scan(text.replace(TYPES_ONLY, "")) });
  }
  return scans.get(file);
}

function readGraph({ folders, withTypes, edgeOf }) {
  const graph = new Map();
  const files = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  );
  for (const file of files.filter((name) => /\.(js|tsx?)$/.test(name))) {
    for (const specifier of importsOf(file)[withTypes ? "all" : "running"]) {
      if (!specifier.startsWith(".")) continue;
      const [from, to] = edgeOf(file, resolve(file, "..", specifier));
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

function ruleOf(terms) {
  let graph;
  let readAtMs = -Infinity;

  return {
    create({ filename, report }) {
      if (performance.now() - readAtMs > FRESH_MS)
        [graph, readAtMs] = [readGraph(terms), performance.now()];
      return {
        "ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration"(node) {
          const { source, importKind, exportKind } = node;
          if (!source?.value?.startsWith(".")) return;
          if (!terms.withTypes && (importKind ?? exportKind) === "type") return;
          const [from, to] = terms.edgeOf(filename, resolve(filename, "..", source.value));
          const back = pathBetween(graph, to, from);
          if (back) report({ node: source, message: `A cycle: ${[from, ...back].join(" → ")}.` });
        },
      };
    },
  };
}

const nameIn = (root, path) => relative(root, path).replace(/\.(js|tsx?)$/, "");

/** No file may import itself, however indirectly. Types alone do not count. */
export function noFileCycles(root, folders) {
  return ruleOf({
    folders: folders.map((folder) => join(root, folder)),
    withTypes: false,
    edgeOf: (...ends) => ends.map((path) => nameIn(root, path).replace(/[\\/]index$/, "")),
  });
}

/** No two folders under `root` may import each other, however indirectly. */
export function noFolderCycles(root) {
  return ruleOf({
    folders: [root],
    withTypes: true,
    // An import joins two entries of the deepest folder that holds both of its ends.
    edgeOf(...ends) {
      const [from, to] = ends.map((path) => nameIn(root, path).split(sep));
      const depth = from.findIndex((part, index) => part !== to[index]) + 1;
      // A file that imports from a folder of its own name.
      if (depth === 0) return [`${from.join("/")}.ts`, from.join("/")];
      return [from, to].map((parts) => parts.slice(0, depth).join("/"));
    },
  });
}
