import { createContext, type ReactNode, useContext, useState } from "react";
import { Toast, ToastStack } from "../../ui/overlays/toast";
import { useWords } from "../use-words";
import styles from "./parts.module.css";

interface Changes {
  /** Says that a change was made. */
  readonly announce: (text: string) => void;
}

const ChangesContext = createContext<Changes>({ announce: () => undefined });

export const useChanges = (): Changes => useContext(ChangesContext);

export function ChangesProvider({ children }: { readonly children: ReactNode }): ReactNode {
  const { t } = useWords();
  const [{ made, text }, setLast] = useState({ made: 0, text: "" });
  const announce = (said: string): void => setLast((last) => ({ made: last.made + 1, text: said }));
  return (
    <ChangesContext value={{ announce }}>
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
