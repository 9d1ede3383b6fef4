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
import type { PlaybackProps } from "./transport";
import { useSpelling } from "./use-spelling";
import type { ScenarioLoader } from "./use-scenario-loader";

export function Panel({
  playback,
  view,
  loader,
}: PlaybackProps & { readonly loader: ScenarioLoader }): ReactNode {
  const { t } = useTranslation("replay");
  const spell = useSpelling();
  const { refusal } = loader;
  const tabs = [
    ["scenarios", FolderOpen, <ScenarioList current={view.name} loader={loader} />],
    ["hand", Zap, <HandControls playback={playback} view={view} />],
    ["stores", Database, <StateTree state={view.state} />],
    ["traffic", ArrowDownUp, <TrafficList key={view.name} marks={view.marks} />],
    ["checks", ListChecks, <CheckList playback={playback} view={view} />],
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
