import {
  Component,
  type ComponentType,
  lazy,
  type ReactNode,
  Suspense,
  useEffect,
  useState,
} from "react";
import { useTranslation } from "react-i18next";
import { browserStorage } from "../transport/storage";
import { Alert } from "../ui/form";
import { Failed, Loading } from "../ui/placeholder";

const SLOW_MS = 10_000;
const TIMEOUT_MS = 120_000;
/** Code arrives in real time, even in a replay that has since taken over the page's timers. */
const afterRealTime = setTimeout.bind(globalThis);
const storage = browserStorage("sessionStorage");

class ChunkError extends Error {}

/**
 * A page whose code is fetched when it is first shown. A release may have removed that file, so
 * a failure reloads the tab, once. Offline it does not, since that would lose the page too.
 */
export function lazyPage<Props extends object>(
  name: string,
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  // Each page has its own mark, or one that loads would let another reload for ever.
  const mark = `reloaded-for-${name}`;
  return lazy(async () => {
    try {
      const timeout = new Promise<never>((_resolve, reject) => afterRealTime(reject, TIMEOUT_MS));
      const page = await Promise.race([load(), timeout]);
      storage.remove(mark);
      return { default: page };
    } catch (cause) {
      if (navigator.onLine && storage.get(mark) === undefined) {
        storage.set(mark, "yes");
        // A mark that was not stored would not stop the next reload.
        if (browserStorage("sessionStorage").get(mark)) window.location.reload();
      }
      throw new ChunkError("A page's code could not be loaded", { cause });
    }
  });
}

function PageLoading(): ReactNode {
  const { t } = useTranslation();
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, []);

  return (
    <>
      {isSlow && <Alert>{t("common.slowPage")}</Alert>}
      <Loading />
    </>
  );
}

function PageFailed({ error }: { readonly error: unknown }): ReactNode {
  const { t } = useTranslation();
  return (
    <Failed
      text={t(error instanceof ChunkError ? "common.chunkFailed" : "errors.unknown")}
      onRetry={() => window.location.reload()}
    />
  );
}

/** Keeps a page that is loading or has failed from taking the header and its balance with it. */
export class PageBoundary extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    if (this.state.error) return <PageFailed error={this.state.error} />;
    return <Suspense fallback={<PageLoading />}>{this.props.children}</Suspense>;
  }
}
