import { act, cleanup, fireEvent, render, screen, within } from "@testing-library/react";
import { StrictMode } from "react";
import { I18nextProvider } from "react-i18next";
import { Subject } from "rxjs";
import { afterEach, expect, it, vi } from "vitest";
import * as z from "zod/mini";
import english from "../../locales/office/en.json";
import { RuntimeContext } from "../../src/hooks/data/runtime-context";
import { createI18n } from "../../src/i18n/create-i18n";
import { SchemaForm } from "../../src/office/form/schema-form";
import { refusal } from "../../src/protocol/errors";
import { between, prose, text } from "../../src/protocol/fields";
import { ofKind } from "../../src/protocol/kinds";
import { textsOf } from "../../src/protocol/language/texts";
import { amount } from "../../src/protocol/money/money";
import { prizeSchema } from "../../src/protocol/rewards/prizes";
import { picturePath } from "../../src/protocol/service/addresses";
import { createStores } from "../../src/stores/stores";

afterEach(cleanup);

async function open(fields, { initial, onSubmit = vi.fn(async () => undefined) } = {}) {
  const i18n = await createI18n("EN");
  i18n.addResourceBundle("en", "office", english);
  const reply$ = new Subject();
  const runtime = { stores: createStores(), command: () => reply$, recover: () => new Subject() };
  render(
    <StrictMode>
      <RuntimeContext value={runtime}>
        <I18nextProvider i18n={i18n}>
          <SchemaForm schema={z.object(fields)} action="Save" {...{ initial, onSubmit }} />
        </I18nextProvider>
      </RuntimeContext>
    </StrictMode>,
  );
  return { reply$, onSubmit };
}

const box = (label, scope = screen) => scope.getByLabelText(label);
const type = (label, value, scope) =>
  act(async () => void fireEvent.change(box(label, scope), { target: { value } }));
const click = (name, scope = screen) =>
  act(async () => void fireEvent.click(scope.getByText(name).closest("button")));

it("keeps what is typed while a picture uploads", async () => {
  const { reply$, onSubmit } = await open({ logo: picturePath, title: text(80) });
  const files = [new File(["picture"], "logo.png")];
  await act(async () => {
    fireEvent.change(document.querySelector("input[type=file]"), { target: { files } });
    await vi.waitUntil(() => reply$.observed);
  });
  await type("Title", "Typed meanwhile");
  await act(async () => reply$.next({ url: "/wps/v2/images/1" }));

  await click("Save");
  expect(onSubmit).toHaveBeenCalledWith({ logo: "/wps/v2/images/1", title: "Typed meanwhile" });
});

it("reads each field by its schema's kind, whatever it is called", async () => {
  const rate = ofKind("rate", between(0, 1_000_000));
  const { onSubmit } = await open({ fee: amount, share: rate, amount: between(0, 9_999) });
  await type("Fee", "1,200.50");
  await type("Share", "101");
  await type("Amount", "1,200");
  await click("Save");
  expect(screen.getAllByRole("alert").at(-1).textContent).toMatch(/^Share: .*100%/);

  await type("Share", "0.5%");
  await click("Save");
  expect(onSubmit.mock.calls).toEqual([[{ fee: 1_200_50, share: 5_000, amount: 1_200 }]]);
});

it("takes any schema of a moment as a time in the merchant's zone", async () => {
  const { onSubmit } = await open({ opens: z.iso.datetime({ offset: true }) });
  await type("Opens", "2030-01-02T08:30");
  await click("Save");
  expect(onSubmit).toHaveBeenCalledWith({ opens: "2030-01-02T00:30:00.000Z" });
});

it("keeps each language's wording while another is shown", async () => {
  const { onSubmit } = await open({ texts: textsOf(z.object({ title: text(9), body: prose(9) })) });
  await type("Title", "Hello");
  await type("Body", "There");
  await click("ไทย");
  expect(box("Title").value).toBe("");
  await click("Save");
  await type("Title", "สวัสดี");
  await click("Save");

  expect(onSubmit.mock.calls).toEqual([[{ texts: { EN: { title: "Hello", body: "There" } } }]]);
  expect(screen.getAllByRole("alert").at(-1).textContent).toContain("ไทย › Body: ");
});

it("removes the entry that was chosen, and leaves the focus in the list", async () => {
  const initial = { rows: [{ fee: 1_00 }, { fee: 2_00 }, { fee: 3_00 }] };
  const rows = z.array(z.object({ fee: amount })).check(z.maxLength(3));
  const { onSubmit } = await open({ rows }, { initial });
  await act(async () => void fireEvent.click(box(english.form.remove, within(box("Rows 2")))));
  expect(document.activeElement.value).toBe("3.00");
  await click(english.form.addEntry);
  await type("Fee", "4", within(box("Rows 3")));

  await click("Save");
  expect(onSubmit).toHaveBeenCalledWith({ rows: [{ fee: 1_00 }, { fee: 3_00 }, { fee: 4_00 }] });
});

it("sends only the fields of the variant that is chosen", async () => {
  const initial = { prize: { form: "cash", amount: 5_00 } };
  const { onSubmit } = await open({ prize: prizeSchema }, { initial });
  const chooser = screen.getByRole("combobox");
  await act(async () => void fireEvent.change(chooser, { target: { value: "prizeWheel" } }));
  await click("Save");
  expect(onSubmit).toHaveBeenCalledWith({ prize: { form: "prizeWheel" } });
});

it("shows a refusal at its field until that is changed", async () => {
  const onSubmit = () => Promise.reject(refusal("username_taken"));
  await open({ username: text(9) }, { initial: { username: "ana" }, onSubmit });
  await click("Save");
  expect(box("Username").ariaInvalid).toBe("true");
  await type("Username", "anna");
  expect(screen.queryByRole("alert")).toBeNull();
});
