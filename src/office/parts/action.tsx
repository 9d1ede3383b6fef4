import type { LucideIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import type * as z from "zod/mini";
import { useSend } from "../../hooks/use-send";
import type { Call, InputOf, ResponseOf } from "../../protocol/call";
import { Button } from "../../ui/button";
import { Modal } from "../../ui/modal";
import { SchemaForm, type SchemaFormProps } from "../form/schema-form";
import { useWords } from "../use-words";
import { useChanges } from "./changes";

type FormOptions<C extends Call> = Pick<
  SchemaFormProps<InputOf<C>>,
  "fixed" | "omit" | "choices" | "initial" | "scope" | "note"
>;

export interface ActionProps<C extends Call> extends FormOptions<C> {
  readonly call: C;
  /** On the button, and over the dialog. */
  readonly label: string;
  /** Whom or what it is done to, and what follows from it. */
  readonly about?: string;
  readonly icon?: LucideIcon;
  readonly look?: "primary" | "small" | "smallPrimary";
  /** A wide dialog, whose button saves. */
  readonly editor?: boolean;
  /** What the form's button says, if not the same as this one. */
  readonly submit?: string;
  /** Fields that members change too. Each is sent only if it was edited. */
  readonly contested?: readonly string[];
  readonly onDone?: (result: ResponseOf<C>) => void;
}

/** A button that opens the form for a call. Where `fixed` leaves no field, it only asks. */
export function Action<C extends Call>(props: ActionProps<C>): ReactNode {
  const {
    call,
    label,
    about,
    icon,
    look,
    editor,
    submit: said,
    contested = [],
    onDone,
    ...form
  } = props;
  const { t } = useWords();
  const send = useSend();
  const { announce } = useChanges();
  const [openedOn, setOpenedOn] = useState<ReadonlyMap<string, unknown>>();
  const close = (): void => setOpenedOn(undefined);

  async function submit(input: InputOf<C>): Promise<void> {
    const edited = Object.entries(input).filter(
      ([name, value]) => !contested.includes(name) || value !== openedOn?.get(name),
    );
    const result = await send(call, Object.fromEntries(edited) as InputOf<C>);
    close();
    announce(editor ? t("form.saved") : t("form.done", { action: label }));
    onDone?.(result);
  }

  return (
    <>
      <Button
        size={look?.startsWith("small") ? "small" : "medium"}
        variant={look === "primary" || look === "smallPrimary" ? "primary" : "secondary"}
        icon={icon}
        onClick={() => setOpenedOn(new Map(Object.entries(form.initial ?? {})))}
      >
        {label}
      </Button>
      {openedOn && (
        <Modal
          title={label}
          description={about}
          size={editor ? "form" : undefined}
          keepsOnClickOutside
          onClose={close}
        >
          <SchemaForm
            {...form}
            schema={call.request as z.ZodMiniType<unknown, InputOf<C>>}
            action={said ?? (editor ? t("form.save") : label)}
            onSubmit={submit}
            onCancel={close}
          />
        </Modal>
      )}
    </>
  );
}
