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
import { Alert } from "../../ui/form/alert";
import { Failed, Loading } from "../../ui/layout/placeholder";
import { ChunkError, fetchCode } from "./fetch-code";

const SLOW_MS = 10_000;

/** A page whose code is fetched when it is first shown. */
export function lazyPage<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  loadTexts?: () => Promise<void>,
): ComponentType<Props> {
  return lazy(async () => ({ default: await fetchCode(load, loadTexts) }));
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

export function PageFailed({ error }: { readonly error: unknown }): ReactNode {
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
