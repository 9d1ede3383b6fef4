import { ArrowDownUp, Database, FolderOpen, ListChecks, Zap } from "lucide-react";
import { Tabs } from "radix-ui";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Alert } from "../../ui/form/alert";
import { CheckList, CheckTally } from "./check-list";
import { HandControls } from "./hand-controls";
import styles from "./panel.module.css";
import { ScenarioList } from "./scenario-list";
import { StateTree } from "./state-tree";
import { TrafficList } from "./traffic-list";
import type { DeckProps } from "./transport";
import { useSpelling } from "./use-spelling";
import type { Tapes } from "./use-tapes";

export function Panel({ deck, view, tapes }: DeckProps & { readonly tapes: Tapes }): ReactNode {
  const { t } = useTranslation("replay");
  const spell = useSpelling();
  const { refusal } = tapes;
  const tabs = [
    ["scenarios", FolderOpen, <ScenarioList current={view.name} tapes={tapes} />],
    ["hand", Zap, <HandControls deck={deck} view={view} />],
    ["stores", Database, <StateTree state={view.state} />],
    ["traffic", ArrowDownUp, <TrafficList key={view.name} marks={view.marks} />],
    ["checks", ListChecks, <CheckList deck={deck} view={view} />],
  ] as const;

  return (
    <Tabs.Root asChild defaultValue="scenarios">
      <aside className={styles.panel} aria-label={t("lab.panel")}>
        <Tabs.List className={styles.tabs}>
          {tabs.map(([name, Icon]) => (
            <Tabs.Trigger key={name} value={name}>
              <Icon size={18} />
              {t(`tabs.${name}`)}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <div className={styles.alerts}>
          {refusal && (
            <Alert>
              {t(refusal.file ? "files.refused" : "files.linkRefused", {
                file: refusal.file,
                cause: spell(refusal.cause),
              })}
            </Alert>
          )}
          {view.problem && <Alert>{t("lab.stopped", { cause: spell(view.problem) })}</Alert>}
        </div>
        {tabs.map(([name, , content]) => (
          // What was typed into the form stays while another tab is looked at.
          <Tabs.Content
            key={name}
            value={name}
            className={styles.content}
            forceMount={name === "hand" || undefined}
          >
            {content}
          </Tabs.Content>
        ))}
        <CheckTally view={view} />
      </aside>
    </Tabs.Root>
  );
}
