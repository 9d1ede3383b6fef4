import type { i18n as I18n } from "i18next";
import { useContext, useSyncExternalStore } from "react";
import { I18nContext } from "react-i18next";
import { subscribe } from "valtio/vanilla";
import { type Currency, currencyOf } from "../../protocol/money/currency";
import type { Stores } from "../../stores/stores";
import { useRuntime } from "../data/runtime-context";

/** All that decides how an amount or a time is written. */
export interface FormatSettings {
  readonly locale: string;
  readonly currency: Currency;
  readonly timeZone: string;
  readonly masked: boolean;
}

interface Source {
  readonly i18n: I18n;
  readonly watch: (onChange: () => void) => () => void;
  /** The same object for as long as nothing in it changes. */
  readonly read: () => FormatSettings;
}

const sources = new WeakMap<Stores, Source>();

function createSource({ status, preferences }: Stores, i18n: I18n): Source {
  let last: FormatSettings | undefined;
  return {
    i18n,
    watch(onChange) {
      const stops = [subscribe(status.state, onChange), subscribe(preferences.state, onChange)];
      i18n.on("languageChanged", onChange);
      return () => {
        for (const stop of stops) stop();
        i18n.off("languageChanged", onChange);
      };
    },
    read() {
      const locale = i18n.language;
      const { timeZone } = status.state.info;
      const currency = currencyOf(status.state.info);
      const { masked } = preferences.state;
      if (
        last?.locale !== locale ||
        last.currency.code !== currency.code ||
        last.currency.decimals !== currency.decimals ||
        last.timeZone !== timeZone ||
        last.masked !== masked
      )
        last = { locale, currency, timeZone, masked };
      return last;
    },
  };
}

/**
 * Every cell of a table asks for these. Through `useTranslation` and the store hooks, asking costs
 * several times as much as rendering the cell.
 */
export function useFormatSettings(): FormatSettings {
  const { stores } = useRuntime();
  const { i18n } = useContext(I18nContext);
  const { watch, read } = sourceFor(stores, i18n);
  return useSyncExternalStore(watch, read);
}

function sourceFor(stores: Stores, i18n: I18n): Source {
  let source = sources.get(stores);
  if (source?.i18n !== i18n) sources.set(stores, (source = createSource(stores, i18n)));
  return source;
}
