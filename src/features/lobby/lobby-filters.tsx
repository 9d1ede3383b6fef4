import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCurrency, useMoney } from "../../hooks/formats/use-formats";
import { needsLogin, SELECTIONS } from "../../hooks/games/use-game-list";
import { useMembersOnly } from "../../hooks/navigation/use-members-only";
import { useQuery } from "../../hooks/data/use-query";
import { type Category, getSubCategories, MAX_SEARCH_LENGTH } from "../../protocol/games/calls";
import { toMinorUnits } from "../../protocol/money/money";
import { Chips, Select } from "../../ui/controls/choices";
import { Filters } from "../../ui/controls/filters";
import { useIsPhone } from "../../ui/layout/use-is-phone";
import { SearchBox } from "../../ui/controls/search-box";
import styles from "./lobby.module.css";
import { SELECTION_ICONS } from "./selection-icons";
import { type ChangeQuery, type LobbyQuery, MIN_BETS, MIN_LINES } from "./use-lobby-query";
import { VendorSelect } from "./vendor-select";

interface LobbyFiltersProps {
  readonly category: Category;
  readonly query: LobbyQuery;
  readonly change: ChangeQuery;
}

function Lists({ category, query, change }: LobbyFiltersProps): ReactNode {
  const { t } = useTranslation();
  const money = useMoney();
  const currency = useCurrency();
  const kinds =
    useQuery(
      getSubCategories,
      { gameType: category.title, vassalage: query.vassalage },
      { keepPrevious: true },
    ).data?.list ?? [];

  const choices = <Value extends string>(
    none: string,
    values: readonly Value[],
    labelOf: (value: Value) => string,
  ) => [
    { value: "" as const, label: none },
    ...values.map((value) => ({ value, label: labelOf(value) })),
  ];

  return (
    <>
      <VendorSelect
        vendors={category.cards}
        value={query.vassalage}
        onChange={(vassalage) => change({ vassalage, show: "all", search: "", kind: "" })}
      />
      {(kinds.length > 0 || query.kind) && (
        <Select
          label={t("games.kind")}
          value={query.kind}
          choices={choices(t("games.allKinds"), kinds, (kind) => t(`games.kinds.${kind}`))}
          onChange={(kind) => change({ kind })}
        />
      )}
      <Select
        label={t("games.minBet")}
        value={query.minBet}
        choices={choices(t("games.anyBet"), MIN_BETS, (units) =>
          t("games.betFrom", { amount: money(toMinorUnits(Number(units), currency)) }),
        )}
        onChange={(minBet) => change({ minBet })}
      />
      {(category.title === "RNG" || query.lines) && (
        <Select
          label={t("games.lines")}
          value={query.lines}
          choices={choices(t("games.anyLines"), MIN_LINES, (lines) =>
            t("games.linesFrom", { lines }),
          )}
          onChange={(lines) => change({ lines })}
        />
      )}
    </>
  );
}

export function LobbyFilters({ category, query, change }: LobbyFiltersProps): ReactNode {
  const { t } = useTranslation();
  const membersOnly = useMembersOnly();
  const isPhone = useIsPhone();
  // A sheet's choices reach the address together, when its button is pressed.
  const [draft, setDraft] = useState<Partial<LobbyQuery>>();
  const { vassalage, kind, minBet, lines } = query;

  return (
    <div className={styles.filters}>
      <div className={styles.selections}>
        <Chips
          label={t("games.show")}
          value={query.show}
          choices={SELECTIONS.map((value) => ({
            value,
            label: t(`games.selections.${value}`),
            icon: SELECTION_ICONS[value],
          }))}
          onChange={(show) => {
            const choose = (): void => change({ show, search: "" });
            if (needsLogin(show)) membersOnly(choose);
            else choose();
          }}
        />
        {query.show === "all" && (
          <SearchBox
            label={t("games.search")}
            value={query.search}
            maxLength={MAX_SEARCH_LENGTH}
            onSearch={(search) => change({ search }, { replace: query.search !== "" })}
          />
        )}
      </div>
      <Filters
        count={[vassalage, kind, minBet, lines].filter(Boolean).length}
        onClosed={(confirmed) => {
          if (confirmed && draft) change(draft);
          setDraft(undefined);
        }}
      >
        <Lists
          category={category}
          query={isPhone ? { ...query, ...draft } : query}
          change={isPhone ? (more) => setDraft({ ...draft, ...more }) : change}
        />
      </Filters>
    </div>
  );
}
