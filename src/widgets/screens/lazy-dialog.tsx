import { type ComponentType, type ReactNode, Suspense } from "react";
import { lazyPage, PageBoundary } from "./lazy-page";

/** A dialog whose code is fetched when it first opens. Nothing shows until then. */
export function lazyDialog<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  loadTexts?: () => Promise<void>,
): ComponentType<Props> {
  const Dialog = lazyPage(load, loadTexts);
  return function LazyDialog(props: Props): ReactNode {
    return (
      <PageBoundary>
        <Suspense>
          <Dialog {...props} />
        </Suspense>
      </PageBoundary>
    );
  };
}
