/** The names of the components that have rendered since the log was last emptied. */
export const rendered = [];

const PERFORMED_WORK = 1;

function walk(fiber) {
  for (let node = fiber; node; node = node.sibling) {
    const before = node.alternate;
    if (typeof node.type === "function" && (!before || node.flags & PERFORMED_WORK))
      rendered.push(node.type.name);
    if (node.child !== before?.child) walk(node.child);
  }
}

// React reports each commit to its developer tools, if they are there before it is imported.
globalThis.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
  supportsFiber: true,
  inject: () => 1,
  onCommitFiberRoot: (_renderer, root) => walk(root.current),
};
