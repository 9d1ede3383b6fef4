import { createContext, useContext, useState } from "react";
import { flushSync } from "react-dom";
import {
  type DefaultValues,
  type FieldValues,
  useController,
  useFieldArray,
  useForm,
  useFormContext,
  useWatch,
} from "react-hook-form";

/** `name` is a field's dotted path, or "" for the whole form. */
export interface Problem {
  readonly name: string;
  readonly message: string;
}

export const Problems = createContext<readonly Problem[]>([]);

/**
 * What is typed, for a form's owner that checks it as a whole. With `initial`, which is read once,
 * a field that is hidden keeps its draft.
 */
export function useDrafts<Typed extends FieldValues>(initial?: Typed) {
  const defaultValues = initial as DefaultValues<FieldValues> | undefined;
  const form = useForm({ defaultValues, shouldUnregister: !initial });
  const [tried, setTried] = useState(false);
  return { form, typed: useWatch({ control: form.control }) as Typed, tried, setTried };
}

/** What is wrong with a part of the form itself, and with it or anything `inside` it. */
export function useProblems(name = "") {
  const inside = useContext(Problems).filter(
    (one) => !name || `${one.name}.`.startsWith(`${name}.`),
  );
  return { inside, error: inside.find((one) => one.name === name)?.message };
}

/** Binds a control to the form around it. A change touches no other field, however late it comes. */
export function useDraft<Draft>(
  name: string,
  defaultValue: Draft,
  check?: (draft: Draft, others: FieldValues) => string | undefined,
) {
  const { getValues } = useFormContext();
  const { error } = useProblems(name);
  const rules = {
    validate: (draft: unknown, others: FieldValues) =>
      check?.((draft ?? defaultValue) as Draft, others),
  };
  const { field, fieldState } = useController({ name, defaultValue, rules });
  const value = (field.value ?? defaultValue) as Draft;
  const onChange: (draft: Draft) => void = field.onChange;
  // Worded again on each render, since a limit or the language may have changed.
  return {
    ref: field.ref,
    name,
    value,
    onChange,
    error: (fieldState.error && rules.validate(value, getValues())) ?? error,
  };
}

/** A list whose entries are groups, side by side, with the button that adds one after them. */
export function useEntries(name: string) {
  const { fields, append, remove } = useFieldArray({ name });

  /** The focus goes on to whatever follows the entry of the button that was pressed. */
  function drop(at: number, button: HTMLElement): void {
    const next = button.closest("fieldset, [role=group]")?.nextElementSibling;
    flushSync(() => remove(at));
    next?.querySelector<HTMLElement>("input, select, button")?.focus();
  }
  return { ids: fields.map(({ id }) => id), add: append, drop };
}
