import { map, type Observable, scan } from "rxjs";

export type ModalName = "login" | "deposit" | "messages";

export interface Modals {
  /** Bottom first. */
  readonly open: readonly ModalName[];
}

/** `only` closes every modal but the one that it names. */
export type ModalChange =
  | { readonly kind: "open" | "close"; readonly name: ModalName }
  | { readonly kind: "only"; readonly name?: ModalName };

function apply(open: readonly ModalName[], { kind, name }: ModalChange): readonly ModalName[] {
  const others = kind === "only" ? [] : open.filter((other) => other !== name);
  return kind === "close" || name === undefined ? others : [...others, name];
}

export function modalsFeed(changes$: Observable<ModalChange>): Observable<Modals> {
  return changes$.pipe(
    scan(apply, []),
    map((open) => ({ open })),
  );
}
