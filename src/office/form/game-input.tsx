import { type ReactNode } from "react";
import { useQuery } from "../../hooks/data/use-query";
import { getGames, MAX_SEARCH_LENGTH } from "../../protocol/games/calls";
import { TextField, type TextFieldProps } from "../../ui/form/form";
import { Button } from "../../ui/controls/button";
import { Toolbar } from "../../ui/layout/blocks";
import { useWords } from "../use-words";

const OFFERED = 6;

/** A game's ID. Typing a name offers the games that match, and a click fills in the ID. */
export function GameInput(input: TextFieldProps & { readonly value: string }): ReactNode {
  const { t } = useWords();
  const typed = input.value.trim().slice(0, MAX_SEARCH_LENGTH);
  const chosen = useQuery(getGames, { nodeId: typed }, { skip: !typed }).data?.games[0];
  const found = useQuery(getGames, { gameName: typed, pageSize: OFFERED }, { keepPrevious: true });
  const nameOf = (game: { gameName: string; vendorName: string }): string =>
    `${game.gameName} · ${game.vendorName}`;

  return (
    <>
      <TextField {...input} hint={chosen ? nameOf(chosen) : t("form.findGame")} />
      {!chosen && (
        <Toolbar>
          {found.data?.games.map((game) => (
            <Button key={game.nodeId} size="small" onClick={() => input.onChange(game.nodeId)}>
              {nameOf(game)}
            </Button>
          ))}
        </Toolbar>
      )}
    </>
  );
}
