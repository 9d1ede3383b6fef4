import { Fragment, type ReactNode } from "react";
import { useSearchParams } from "react-router-dom";
import { Stack } from "../../ui/layout/blocks";
import { Chips } from "../../ui/controls/choices";
import { useWords } from "../use-words";

interface TabsProps<Name extends string> {
  readonly names: readonly [Name, ...Name[]];
  readonly labelOf?: (name: Name) => string;
  readonly children: (name: Name) => ReactNode;
}

/** The parts of a page, one at a time. The address keeps which, through a reload. */
export function Tabs<Name extends string>({
  names,
  labelOf,
  children,
}: TabsProps<Name>): ReactNode {
  const { t, choice } = useWords();
  const [query, setQuery] = useSearchParams();
  const shown = names.find((name) => name === query.get("tab")) ?? names[0];
  return (
    <Stack>
      <Chips
        label={t("list.show")}
        value={shown}
        choices={names.map((value) => ({ value, label: labelOf?.(value) ?? choice("tab", value) }))}
        onChange={(tab) => setQuery({ tab }, { replace: true })}
      />
      <Fragment key={shown}>{children(shown)}</Fragment>
    </Stack>
  );
}
