import { createContext, type ReactNode, useContext, useEffect, useRef, useState } from "react";
import { usePolling } from "../../hooks/data/use-polling";
import { type Query, useQuery } from "../../hooks/data/use-query";
import type { Call, InputOf, ResponseOf } from "../../protocol/call";
import { Toast, ToastStack } from "../../ui/overlays/toast";
import { useWords } from "../use-words";
import styles from "./parts.module.css";

interface Changes {
  /** How many changes this page has made. */
  readonly made: number;
  /** Says that one was made, and has everything on the page read again. */
  readonly announce: (text: string) => void;
}

const ChangesContext = createContext<Changes>({ made: 0, announce: () => undefined });

export const useChanges = (): Changes => useContext(ChangesContext);

export function ChangesProvider({ children }: { readonly children: ReactNode }): ReactNode {
  const { t } = useWords();
  const [{ made, text }, setLast] = useState({ made: 0, text: "" });
  const announce = (said: string): void => setLast((last) => ({ made: last.made + 1, text: said }));
  return (
    <ChangesContext value={{ made, announce }}>
      {children}
      <ToastStack label={t("shell.notices")}>
        {text && (
          <Toast key={made} onDismiss={() => setLast({ made, text: "" })}>
            <p className={styles.notice}>{text}</p>
          </Toast>
        )}
      </ToastStack>
    </ChangesContext>
  );
}

/** A query that is read again after each change made here, and if `live`, polled. */
export function useFresh<C extends Call>(
  call: C,
  input: InputOf<C>,
  { live = false } = {},
): Query<ResponseOf<C>> {
  const query = useQuery(call, input, { keepPrevious: true });
  const { retry } = query;
  const { made } = useChanges();
  const seen = useRef(made);

  useEffect(() => {
    if (seen.current !== made) retry();
    seen.current = made;
  }, [made, retry]);

  usePolling(query, live);
  return query;
}
