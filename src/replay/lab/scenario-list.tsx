import { FileUp } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { type Header, MAX_FILE_MB } from "../core/scenario-format";
import { MAX_HAR_MB } from "../har/read-har";
import { exampleNamed, LIBRARY } from "./library";
import styles from "./panel.module.css";
import type { ScenarioLoader } from "./use-scenario-loader";

interface ScenarioListProps {
  readonly current: string;
  readonly loader: ScenarioLoader;
}

export function ScenarioList({ current, loader }: ScenarioListProps): ReactNode {
  const { t } = useTranslation("replay");
  const { own, choose, openFile } = loader;

  const row = (name: string, header: Header, onClick: () => void): ReactNode => (
    <li key={name}>
      <button type="button" aria-current={name === current} onClick={onClick}>
        <strong>{header.name ?? name}</strong>
        <span>{header.description ?? `${name}.jsonl`}</span>
      </button>
    </li>
  );

  return (
    <>
      <label className={styles.dropZone}>
        <FileUp size={22} />
        <strong>{t("files.open")}</strong>
        <span>{t("files.hint", { limit: MAX_FILE_MB, harLimit: MAX_HAR_MB })}</span>
        <input
          type="file"
          className="visually-hidden"
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            if (file) openFile(file);
            // So that the same file can be chosen again after an edit.
            target.value = "";
          }}
        />
      </label>
      {own.length > 0 && (
        <section>
          <h2>{t("files.own")}</h2>
          <ul className={styles.scenarios}>
            {own.map((namedScenario) =>
              row(namedScenario.name, namedScenario.scenario.header, () => choose(namedScenario)),
            )}
          </ul>
        </section>
      )}
      <section>
        <h2>{t("files.library")}</h2>
        <ul className={styles.scenarios} lang="en">
          {LIBRARY.map(({ name, header }) => row(name, header, () => choose(exampleNamed(name))))}
        </ul>
      </section>
    </>
  );
}
