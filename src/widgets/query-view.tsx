import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Query } from "../hooks/data/use-query";
import { errorText } from "../i18n/error-text";
import type { CallError } from "../protocol/errors";
import { Alert } from "../ui/form/alert";
import { Failed, Loading } from "../ui/layout/placeholder";

interface QueryViewProps<T> {
  readonly query: Query<T>;
  readonly children: (data: T) => ReactNode;
}

/** A query's answer, or its loading and error states. An answer stays up while it is refreshed. */
export function QueryView<T>({ query, children }: QueryViewProps<T>): ReactNode {
  const { t } = useTranslation();
  const { data, error, loading, retry } = query;
  if (data !== undefined) {
    return (
      <>
        <ErrorAlert error={error} />
        {children(data)}
      </>
    );
  }
  return error && !loading ? <Failed text={errorText(t, error)} onRetry={retry} /> : <Loading />;
}

export function ErrorAlert({ error }: { readonly error: CallError | undefined }): ReactNode {
  const { t } = useTranslation();
  return error && <Alert>{errorText(t, error)}</Alert>;
}
