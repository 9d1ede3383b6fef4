import { fireEvent, screen } from "@testing-library/react";
import { after } from "./portal";

/** Under a dialog the rest of the page has no roles, so these reach the top one alone. */
export const click = (name, role = "button") =>
  after(() => fireEvent.click(screen.getByRole(role, { name })));
export const type = (label, value) =>
  after(() => fireEvent.change(screen.getByLabelText(label), { target: { value } }));
