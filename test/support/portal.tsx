import { act, cleanup, render } from "@testing-library/react";
import { StrictMode, useEffect } from "react";
import { MemoryRouter, useNavigate } from "react-router-dom";
import { onTestFinished, vi } from "vitest";
import { Portal } from "../../src/app/portal";
import { createI18n } from "../../src/i18n/create-i18n";
import { connected, wait } from "./client";

/** Does something, then lets time pass and React catch up. */
export const after = (action, ms = 200) =>
  act(async () => {
    action?.();
    await wait(ms);
  });

/** Waits for the code of whatever has just opened. */
export async function loaded() {
  await act(() => vi.dynamicImportSettled());
  await after();
}

/** The whole portal, under StrictMode, on a client that is connected to a mock server. */
export async function renderPortal(start, options) {
  vi.stubGlobal("IS_REACT_ACT_ENVIRONMENT", true);
  vi.stubGlobal("matchMedia", () => ({ matches: false }));
  vi.stubGlobal("scrollTo", () => undefined);
  const client = await connected(start, options);
  const i18n = await createI18n("EN");
  const router = {};

  function RouterHandle() {
    const navigate = useNavigate();
    useEffect(() => void Object.assign(router, { navigate }), [navigate]);
    return null;
  }

  render(
    <StrictMode>
      <MemoryRouter>
        <RouterHandle />
        <Portal runtime={client.runtime} i18n={i18n} />
      </MemoryRouter>
    </StrictMode>,
  );
  onTestFinished(cleanup);
  await loaded();
  return { ...client, navigate: (path) => after(() => router.navigate(path)) };
}
