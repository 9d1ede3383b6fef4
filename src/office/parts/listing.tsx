import { Inbox, Pencil, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import type * as z from "zod/mini";
import { useQuery } from "../../hooks/data/use-query";
import type { Call, InputOf, ResponseOf } from "../../protocol/call";
import { Stack, Toolbar } from "../../ui/layout/blocks";
import { Paginator } from "../../ui/controls/paginator";
import { Empty } from "../../ui/layout/placeholder";
import { type Column, Table } from "../../ui/data/table";
import { QueryView } from "../../widgets/query-view";
import { useWords } from "../use-words";
import { Action, type ActionProps } from "./action";
import { column, Row, Shown } from "./cells";

export interface ListCall extends Call {
  readonly response: z.ZodMiniType<{ content: object[]; totalPages?: number }>;
}
export type RowIn<C extends ListCall> = ResponseOf<C>["content"][number];

interface ListingProps<C extends ListCall> {
  readonly call: C;
  readonly input: InputOf<C>;
  readonly label: string;
  readonly columns: readonly Column<RowIn<C>>[];
  /** The buttons at the end of a row. */
  readonly actions?: (row: RowIn<C>) => ReactNode;
  readonly empty?: string;
}

/** Any list call, as a table with pages. */
export function Listing<C extends ListCall>(props: ListingProps<C>): ReactNode {
  const { call, input, label, columns, actions, empty } = props;
  const words = useWords();
  const question = JSON.stringify(input);
  const [place, setPlace] = useState({ question, pageNo: 1 });
  const pageNo = place.question === question ? place.pageNo : 1;
  const query = useQuery(call, { ...input, pageNo }, { keepPrevious: true });

  // A queue's last page goes when its last row is dealt with.
  const lastPage = Math.max(1, query.data?.totalPages ?? pageNo);
  if (!query.loading && pageNo > lastPage) setPlace({ question, pageNo: lastPage });

  const buttons =
    actions && column(words, "actions", (row: RowIn<C>) => <Row>{actions(row)}</Row>, true);
  return (
    <QueryView query={query}>
      {({ content, totalPages = 1 }) =>
        content.length === 0 ? (
          <Empty icon={Inbox} text={empty ?? words.t("list.empty")} />
        ) : (
          <Stack>
            <Table
              label={label}
              columns={buttons ? [...columns, buttons] : columns}
              rows={content.map((row, at) => ({ id: String(at), ...(row as RowIn<C>) }))}
            />
            <Paginator
              page={pageNo}
              totalPages={totalPages}
              onChange={(next) => setPlace({ question, pageNo: next })}
            />
          </Stack>
        )
      }
    </QueryView>
  );
}

type DraftForm = Pick<ActionProps<Call>, "fixed" | "choices" | "scope" | "initial" | "contested">;

interface EditProps extends DraftForm {
  readonly call: Call;
  readonly row: object;
  /** Fields that are set once, and that an edit leaves alone. */
  readonly keys?: readonly string[];
}

export function Edit({ row, keys = [], fixed, ...form }: EditProps): ReactNode {
  const kept = Object.entries(row).filter(([name]) => name === "id" || keys.includes(name));
  return (
    <Action
      {...form}
      editor
      look="small"
      icon={Pencil}
      label={useWords().t("list.edit")}
      about={"id" in row ? `ID: ${String(row.id)}` : undefined}
      initial={row}
      fixed={{ ...fixed, ...Object.fromEntries(kept) }}
    />
  );
}

interface CollectionProps<C extends ListCall> extends ListingProps<C> {
  readonly create: Call;
  readonly replace: Call;
  /** What the button that adds one says. */
  readonly adding: string;
  readonly form?: DraftForm;
  readonly keys?: EditProps["keys"];
  /** Filters, before the button. */
  readonly controls?: ReactNode;
}

/** Things that an operator writes: a list, with the form of its draft to add and to edit. */
export function Collection<C extends ListCall>(props: CollectionProps<C>): ReactNode {
  const { create, replace, adding, form, keys, controls, columns, actions, ...listing } = props;
  const words = useWords();

  const edit = (row: RowIn<C>): ReactNode => (
    <>
      {actions?.(row)}
      <Edit {...form} call={replace} row={row} keys={keys} />
    </>
  );
  const add = (
    <Action
      {...form}
      editor
      look="primary"
      icon={Plus}
      label={adding}
      call={create}
      initial={{ enabled: true, ...form?.initial }}
    />
  );
  const shown = column(words, "status", (row: { enabled?: boolean }) => (
    <Shown enabled={row.enabled} />
  ));
  return (
    <Stack>
      <Toolbar end={add}>{controls}</Toolbar>
      <Listing {...listing} columns={[...columns, shown]} actions={edit} />
    </Stack>
  );
}
