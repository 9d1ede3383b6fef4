import ts from "typescript";
import type { Plugin } from "vite";

const DECLARING_FILES = /\/src\/(protocol\/.*|server\/config)\.ts$/;
const IMPORT = 'import { described } from "/src/tooling/reference/descriptions.ts";';

/** The text of the doc comment before a node, with its paragraphs kept apart. */
function commentBefore(node: ts.Node, code: string): string | undefined {
  const range = ts.getLeadingCommentRanges(code, node.pos)?.at(-1);
  if (!range || !code.startsWith("/**", range.pos)) return undefined;
  return code
    .slice(range.pos + 3, range.end - 2)
    .replace(/^ *\* ?/gm, "")
    .trim()
    .replace(/(?<!\n)\n(?!\n|- ) */g, " ");
}

/** The value that a comment before this node is about. */
function subjectOf(node: ts.Node, declaresCalls: boolean): ts.Node | undefined {
  if (ts.isPropertyAssignment(node)) return node.initializer;
  if (ts.isShorthandPropertyAssignment(node)) return node;
  if (ts.isCallExpression(node) && ts.isArrayLiteralExpression(node.parent)) return node;
  // Elsewhere a constant is a shared type, such as `id`, whose comment every field would repeat.
  if (ts.isVariableStatement(node) && declaresCalls)
    return node.declarationList.declarations[0]?.initializer;
  return undefined;
}

/**
 * Passes each declaration that has a doc comment through `described`, with that comment. Only the
 * reference is loaded this way, so descriptions add nothing to what a browser downloads.
 */
export function docComments(): Plugin {
  return {
    name: "doc-comments",
    enforce: "pre",
    transform(code, file) {
      if (!DECLARING_FILES.test(file)) return null;
      const insertions: [position: number, text: string][] = [];

      function visit(node: ts.Node): void {
        const subject = subjectOf(node, file.endsWith("calls.ts"));
        const comment = subject && commentBefore(node, code);
        const name = ts.isObjectLiteralElement(node) ? (node.name?.getText() ?? "") : "";
        const key = ts.isShorthandPropertyAssignment(node) ? `${name}: ` : "";
        if (comment) insertions.push([subject.getStart(), `${key}described(`]);
        node.forEachChild(visit);
        if (comment) insertions.push([subject.end, `, ...${JSON.stringify([comment, name])})`]);
      }
      ts.createSourceFile(file, code, ts.ScriptTarget.Latest, true).forEachChild(visit);

      const insert = (text: string, [position, added]: [number, string]): string =>
        text.slice(0, position) + added + text.slice(position);
      return IMPORT + insertions.reduceRight(insert, code);
    },
  };
}
