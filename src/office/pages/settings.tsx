import { dequal } from "dequal";
import { type ReactNode, useState } from "react";
import * as z from "zod/mini";
import { useCommand } from "../../hooks/data/use-command";
import { useQuery } from "../../hooks/data/use-query";
import { TRANSLATED } from "../../i18n/create-i18n";
import { getSettings } from "../../protocol/office/calls";
import { changeSettings } from "../../protocol/office/ops-calls";
import { PRIZE_PPM, rewardRateOf } from "../../protocol/agents/edge-rules";
import { RATE_SECTIONS, SETTING_SECTIONS } from "../../protocol/setting";
import { type Settings as AllSettings, SETTINGS, settingsSchema } from "../../protocol/settings";
import { Hint } from "../../ui/layout/blocks";
import { QueryView } from "../../widgets/query-view";
import { SchemaForm } from "../form/schema-form";
import { usePercent } from "../parts/cells";
import { useChanges } from "../parts/changes";
import { Tabs } from "../parts/tabs";
import { useMay } from "../use-may";
import { useWords } from "../use-words";
import styles from "./pages.module.css";

type Names = readonly (keyof AllSettings)[];
type Some = Partial<AllSettings>;

const CHOICES = {
  languages: TRANSLATED,
  currency: Intl.supportedValuesOf("currency"),
  timeZone: ["UTC", ...Intl.supportedValuesOf("timeZone")],
};

const REWARD_RATES: Names = ["rebateRatePpm", "vipRanks", "pointValue"];

function SectionForm({ names, loaded }: { names: Names; loaded: AllSettings }): ReactNode {
  const { t } = useWords();
  const saving = useCommand(changeSettings);
  const { announce } = useChanges();
  const may = useMay();
  const percent = usePercent();
  const [saved, setSaved] = useState(loaded);
  const shape = Object.fromEntries(names.map((name) => [name, settingsSchema.shape[name]]));

  /** Only what was changed here is sent, so another operator's change to the rest stands. */
  async function save(typed: Some): Promise<void> {
    const changed = names.filter((name) => !dequal(typed[name], saved[name]));
    const change: Some = Object.fromEntries(changed.map((name) => [name, typed[name]]));
    if (changed.length > 0) await saving.submit(change);
    setSaved({ ...saved, ...change });
    announce(t(changed.length > 0 ? "form.saved" : "form.unchanged"));
  }

  function rewardNote(typed: Some | undefined): ReactNode {
    if (!names.some((name) => REWARD_RATES.includes(name))) return null;
    const rate = percent(rewardRateOf({ ...saved, ...typed }));
    return <Hint>{t("contracts.rewardRate", { rate, prizes: percent(PRIZE_PPM) })}</Hint>;
  }

  return (
    <fieldset className={styles.narrow} disabled={!may(changeSettings.permission)}>
      <SchemaForm
        schema={z.object(shape)}
        scope="settings"
        choices={CHOICES}
        initial={loaded}
        action={t("form.save")}
        onSubmit={save}
        note={rewardNote}
      />
    </fieldset>
  );
}

function Section({ names }: { readonly names: Names }): ReactNode {
  return (
    <QueryView query={useQuery(getSettings, {})}>
      {(loaded) => <SectionForm names={names} loaded={loaded} />}
    </QueryView>
  );
}

function Sections({ sections }: { readonly sections: readonly [string, ...string[]] }): ReactNode {
  const namesIn = (section: string): Names =>
    (Object.keys(SETTINGS) as Names).filter((name) => SETTINGS[name].section === section);
  return <Tabs names={sections}>{(section) => <Section names={namesIn(section)} />}</Tabs>;
}

export const Settings = (): ReactNode => <Sections sections={SETTING_SECTIONS} />;
export const Rates = (): ReactNode => <Sections sections={RATE_SECTIONS} />;
