import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useQuery } from "../../hooks/data/use-query";
import { useCommand } from "../../hooks/data/use-command";
import * as calls from "../../protocol/games/catalogue-calls";
import { GAME_TYPES, type GameType } from "../../protocol/games/catalogue";
import { asFileCall } from "../../protocol/file-call";
import { Button } from "../../ui/controls/button";
import { Select } from "../../ui/controls/choices";
import { saveFile } from "../../ui/browser/save-file";
import { SearchBox } from "../../ui/controls/search-box";
import { Noted } from "../../ui/data/table";
import { ErrorAlert } from "../../widgets/query-view";
import { column, Pictured } from "../parts/cells";
import { Collection, Edit, Listing } from "../parts/listing";
import { Tabs } from "../parts/tabs";
import { useWords } from "../use-words";
import { CatalogueImport, useGameColumns } from "./catalogue-import";

const exportCatalogue = asFileCall(calls.listCatalogue);
const MARKS = ["hot", "isNew", "trial", "maintenance"] as const;

function Games(): ReactNode {
  const words = useWords();
  const { t, choice, label, portal } = words;
  const [search, setSearch] = useState("");
  const [gameType, setType] = useState<GameType | "">("");
  const input = { search: search || undefined, gameType: gameType || undefined };
  const providers = useQuery(calls.listCatalogue, { pageSize: 1 }).data?.providers;
  const { run, pending, error } = useCommand(exportCatalogue);

  async function save(): Promise<void> {
    const file = await run({ ...input, format: "csv" });
    if (file) saveFile(file, "catalogue.csv");
  }

  const types = GAME_TYPES.map((value) => ({ value, label: choice("gameType", value) }));
  const controls = (
    <>
      <SearchBox
        label={portal("games.search")}
        value={search}
        maxLength={100}
        onSearch={setSearch}
      />
      <Select
        label={label("gameType")}
        value={gameType}
        choices={[{ value: "", label: portal("records.anyType") }, ...types]}
        onChange={setType}
      />
      <Button icon={Download} busy={pending} onClick={() => void save()}>
        {portal("records.export")}
      </Button>
      <ErrorAlert error={error} />
    </>
  );

  return (
    <Collection<typeof calls.listCatalogue>
      call={calls.listCatalogue}
      input={input}
      create={calls.addGame}
      replace={calls.replaceGame}
      keys={["code"]}
      label={t("pages.catalogue.title")}
      adding={t("catalogue.add")}
      form={{ scope: "game", initial: { provider: providers?.[0] } }}
      controls={controls}
      columns={[
        ...useGameColumns(),
        column(words, "vendorName", ({ vendorName, provider }) => (
          <Noted
            note={providers?.includes(provider) === false && t("catalogue.notSetUp", { provider })}
          >
            {vendorName}
          </Noted>
        )),
        column(words, "marks", (game) =>
          MARKS.filter((mark) => game[mark])
            .map((mark) => label(mark, "game"))
            .join(" · "),
        ),
      ]}
    />
  );
}

function Vendors(): ReactNode {
  const words = useWords();
  return (
    <Listing<typeof calls.listVendors>
      call={calls.listVendors}
      input={{}}
      label={words.t("choices.vendors")}
      columns={[
        column(words, "name", ({ id, name, image }) => (
          <Pictured src={image} note={id}>
            {name}
          </Pictured>
        )),
        column(words, "games", ({ games }) => games, true),
        column(words, "position", ({ position }) => position, true),
      ]}
      actions={(row) => <Edit call={calls.replaceVendor} row={row} />}
    />
  );
}

const VIEWS = { games: <Games />, vendors: <Vendors />, import: <CatalogueImport /> };

export const Catalogue = (): ReactNode => (
  <Tabs names={["games", "vendors", "import"]}>{(tab) => VIEWS[tab]}</Tabs>
);
