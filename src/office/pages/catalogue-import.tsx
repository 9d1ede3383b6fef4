import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router-dom";
import template from "../../../docs/catalogue.csv?raw";
import { useCommand } from "../../hooks/data/use-command";
import { useMoney } from "../../hooks/formats/use-formats";
import type { InputOf } from "../../protocol/call";
import * as calls from "../../protocol/games/catalogue-calls";
import { toCallError } from "../../protocol/errors";
import { Hint, Stack, Toolbar } from "../../ui/layout/blocks";
import { Button } from "../../ui/controls/button";
import { Select } from "../../ui/controls/choices";
import { Figures } from "../../ui/data/figures";
import { Alert } from "../../ui/form/alert";
import { saveFile } from "../../ui/browser/save-file";
import { type Column, Table } from "../../ui/data/table";
import { Tag } from "../../ui/data/tag";
import { column, Pictured } from "../parts/cells";
import { useChanges } from "../parts/changes";
import { FileButton, toBase64 } from "../parts/file-button";
import { useWords } from "../use-words";

export function useGameColumns(): Column<calls.GameDraft>[] {
  const words = useWords();
  const money = useMoney();
  return [
    column(words, "name", ({ name, names, code, image }) => (
      <Pictured
        src={image?.startsWith("/") ? image : undefined}
        note={[code, ...Object.values(names)].join(" · ")}
      >
        {name}
      </Pictured>
    )),
    column(words, "gameType", ({ gameType }) => words.choice("gameType", gameType)),
    column(words, "minBet", ({ minBet }) => money(minBet), true),
  ];
}

const numbered = <Row,>(rows: readonly Row[]) =>
  rows.map((row, at) => ({ ...row, id: String(at) }));

function Problems({ problems, problemCount }: calls.ImportPreview): ReactNode {
  const words = useWords();
  const { t } = words;
  return (
    <>
      <Alert>{t("import.refused", { total: problemCount })}</Alert>
      <Table<calls.ImportProblem & { id: string }>
        label={t("fields.problem")}
        rows={numbered(problems)}
        columns={[
          column(words, "row", ({ row }) => row),
          column(words, "column", (problem) => problem.column),
          column(words, "problem", ({ cause, value, detail }) =>
            t(`import.causes.${cause}`, { value, detail }),
          ),
        ]}
      />
    </>
  );
}

function Outcome(preview: calls.ImportPreview): ReactNode {
  const words = useWords();
  const { t, label } = words;
  const { games, added, changed } = preview;
  const gameColumns = useGameColumns();
  const list = (names: readonly string[]) => ({ names: names.slice(0, 20).join(", ") });
  return (
    <>
      <Figures
        figures={(["added", "changed", "unchanged"] as const).map((name) => ({
          label: t(`import.${name}`),
          value: preview[name],
        }))}
      />
      {preview.missingProviders.length > 0 && (
        <Alert>{t("import.missingProviders", list(preview.missingProviders))}</Alert>
      )}
      {preview.ignoredColumns.length > 0 && (
        <Alert>{t("import.ignoredColumns", list(preview.ignoredColumns))}</Alert>
      )}
      {preview.newVendors.length > 0 && (
        <Hint>{t("import.newVendors", list(preview.newVendors))}</Hint>
      )}
      {games.length > 0 && (
        <Table<(typeof games)[number] & { id: string }>
          label={t("import.preview")}
          rows={numbered(games)}
          columns={[
            column(words, "row", ({ row }) => row),
            ...gameColumns,
            column(words, "vendor", ({ vendor }) => vendor),
            column(words, "changes", ({ changes }) =>
              changes ? (
                changes.map((name) => label(name, "game")).join(", ")
              ) : (
                <Tag tone="good">{t("import.added")}</Tag>
              ),
            ),
          ]}
        />
      )}
      {games.length < added + changed && <Hint>{t("import.first", { total: games.length })}</Hint>}
    </>
  );
}

interface Chosen {
  readonly name: string;
  readonly input: InputOf<typeof calls.importCatalogue>;
  readonly preview: calls.ImportPreview;
}

/** A file is previewed as soon as it is chosen. Only the button then changes anything. */
export function CatalogueImport(): ReactNode {
  const words = useWords();
  const { t } = words;
  const previewing = useCommand(calls.previewCatalogue);
  const importing = useCommand(calls.importCatalogue);
  const navigate = useNavigate();
  const { announce } = useChanges();
  const [chosen, setChosen] = useState<Chosen>();
  const [task, setTask] = useState<{ busy?: true; problem?: string }>({});

  function attempt(work: () => Promise<void>): void {
    setTask({ busy: true });
    work().then(
      () => setTask({}),
      (error: unknown) => setTask({ problem: words.refusal(toCallError(error)) }),
    );
  }

  async function show(name: string, input: Chosen["input"]): Promise<void> {
    setChosen({ name, input, preview: await previewing.submit(input) });
  }

  function choose(file: File): void {
    setChosen(undefined);
    // One byte over the limit is enough for the server to name it.
    const bytes = file.slice(0, calls.MAX_CATALOGUE_BYTES + 1);
    attempt(async () => show(file.name, { data: await toBase64(bytes) }));
  }

  async function apply({ input }: Chosen): Promise<void> {
    const { added, changed } = await importing.submit(input);
    announce(t("import.done", { added, changed }));
    await navigate("/catalogue");
  }

  const canImport = chosen?.preview.problemCount === 0 && chosen.preview.games.length > 0;
  const confirm = canImport && (
    <Button variant="primary" busy={task.busy} onClick={() => attempt(() => apply(chosen))}>
      {t("import.apply")}
    </Button>
  );

  return (
    <Stack>
      <Hint>{t("import.how")}</Hint>
      <Toolbar>
        <FileButton
          label={t("import.choose")}
          accept=".csv,.tsv,.txt"
          busy={task.busy}
          onFile={choose}
        />
        <Button
          icon={Download}
          onClick={() => saveFile(new Blob(["\ufeff", template]), "catalogue.csv")}
        >
          {t("import.template")}
        </Button>
      </Toolbar>
      {task.problem && <Alert>{task.problem}</Alert>}
      {chosen && (
        <>
          <Toolbar end={confirm}>
            <strong>{chosen.name}</strong>
            <Select
              label={t("import.encoding")}
              value={chosen.preview.encoding}
              choices={calls.ENCODINGS.map((value) => ({ value, label: value.toUpperCase() }))}
              onChange={(encoding) =>
                attempt(() => show(chosen.name, { ...chosen.input, encoding }))
              }
            />
            <Hint>{t("import.encodingHint")}</Hint>
          </Toolbar>
          {chosen.preview.problemCount > 0 ? (
            <Problems {...chosen.preview} />
          ) : (
            <Outcome {...chosen.preview} />
          )}
        </>
      )}
    </Stack>
  );
}
