// A browser's "Translate this page" swaps text nodes for <font> elements. React still holds the
// nodes, so it would throw on moving one and write new figures where nobody sees them. Before React
// touches such an element, it gets its own children back, and the browser translates them again.

const untranslated = new WeakMap<Node, readonly Node[]>();

const isTranslation = (node: Node): boolean => node.nodeName === "FONT";

function restore(parent: Node): void {
  const own = untranslated.get(parent);
  if (!own) return;
  untranslated.delete(parent);
  const present = [...parent.childNodes];
  if (!present.some(isTranslation)) return;

  for (const child of present) if (!own.includes(child)) child.remove();
  // What stands in its place is not moved, and so keeps its focus.
  own.forEach((child, at) => {
    const there = parent.childNodes[at] ?? null;
    if (there !== child) parent.insertBefore(child, there);
  });
}

function remember(records: readonly MutationRecord[]): void {
  const translated = records.filter(({ addedNodes }) => [...addedNodes].some(isTranslation));
  const before = new Map(
    translated.map(({ target }) => [target, [...target.childNodes] as Node[]]),
  );
  for (const { target, previousSibling, addedNodes, removedNodes } of [...records].reverse()) {
    const children = before.get(target);
    const at = previousSibling ? (children?.indexOf(previousSibling) ?? 0) + 1 : 0;
    children?.splice(at, addedNodes.length, ...removedNodes);
  }

  for (const [parent, children] of before) {
    if (children.some(isTranslation)) continue;
    untranslated.set(parent, children);
    for (const text of children.filter((child) => child instanceof Text))
      Object.defineProperty(text, "nodeValue", {
        configurable: true,
        get: () => text.data,
        set(value: string) {
          restore(parent);
          text.data = value;
        },
      });
  }
}

/** Keeps React working, and figures live, in a page that the browser has translated. */
export function survivesTranslation(root: Node): void {
  new MutationObserver(remember).observe(root, { childList: true, subtree: true });
  for (const name of ["appendChild", "insertBefore", "removeChild"] as const) {
    const change = Reflect.get(Node.prototype, name) as (...nodes: unknown[]) => unknown;
    Reflect.set(Node.prototype, name, function (this: Node, ...nodes: unknown[]) {
      restore(this);
      return change.apply(this, nodes);
    });
  }
}
