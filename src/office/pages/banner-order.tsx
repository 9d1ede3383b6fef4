import { ArrowDown, ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import { useCommand } from "../../hooks/data/use-command";
import { moveBanner } from "../../protocol/content/announcement-calls";
import { toCallError } from "../../protocol/errors";
import { IconButton } from "../../ui/controls/button";
import { useChanges } from "../parts/changes";
import { useWords } from "../use-words";

const ICONS = { up: ArrowUp, down: ArrowDown };

/** Moves a banner one step among those of its place. */
export function MoveButtons({
  id,
  title,
}: {
  readonly id: string;
  readonly title: string;
}): ReactNode {
  const { t, refusal } = useWords();
  const moving = useCommand(moveBanner);
  const { announce } = useChanges();

  return (["up", "down"] as const).map((direction) => {
    const label = t(`content.move.${direction}`, { title });
    const move = (): void =>
      void moving.submit({ id, direction }).then(
        ({ moved }) => announce(moved ? t("form.done", { action: label }) : t("form.unchanged")),
        (error: unknown) => announce(refusal(toCallError(error))),
      );
    return (
      <IconButton
        key={direction}
        size="small"
        icon={ICONS[direction]}
        label={label}
        onClick={move}
      />
    );
  });
}
