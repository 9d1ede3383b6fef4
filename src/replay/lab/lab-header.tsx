import { Download, FlaskConical, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../ui/controls/button";
import { Select } from "../../ui/controls/choices";
import type { Line } from "../core/scenario-format";
import { saveScenario } from "../views/save-scenario";
import type { PlaybackView } from "./playback";
import styles from "./lab.module.css";
import { LinkButton } from "./link-button";

function save({ scenario, name, linesByHand }: PlaybackView): void {
  const lines = scenario.entries.map(({ value }) => value as Partial<Line>);
  saveScenario(
    lines.toSorted(({ at: one = -1 }, { at: other = -1 }) => one - other),
    linesByHand > 0 ? `${name}-edited` : name,
  );
}

const ZOOMS = [1, 0.75, 0.5].map((zoom) => ({ value: String(zoom), label: `${zoom * 100}%` }));

interface LabHeaderProps {
  readonly view: PlaybackView | undefined;
  readonly zoom: number;
  readonly onZoom: (zoom: number) => void;
}

export function LabHeader({ view, zoom, onZoom }: LabHeaderProps): ReactNode {
  const { t } = useTranslation("replay");
  return (
    <header className={styles.header}>
      <h1>
        <span className={styles.emblem}>
          <FlaskConical size={18} />
        </span>
        {t("lab.title")}
      </h1>
      <p className={styles.name}>{view?.scenario.header.name ?? view?.name}</p>
      <p className={styles.promise}>
        <ShieldCheck size={16} />
        {t("lab.mocked")}
      </p>
      <Select
        label={t("lab.zoom")}
        value={String(zoom)}
        choices={ZOOMS}
        onChange={(chosen) => onZoom(Number(chosen))}
      />
      {view && <LinkButton view={view} />}
      {view && (
        <Button
          size="small"
          variant={view.linesByHand > 0 ? "primary" : "secondary"}
          icon={Download}
          onClick={() => save(view)}
        >
          {view.linesByHand > 0 ? t("lab.saveWith", { lines: view.linesByHand }) : t("lab.save")}
        </Button>
      )}
    </header>
  );
}
