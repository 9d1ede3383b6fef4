import type { i18n as I18n } from "i18next";
import { type ReactNode, StrictMode, useEffect } from "react";
import {
  BrowserRouter,
  MemoryRouter,
  type NavigateFunction,
  useLocation,
  useNavigate,
} from "react-router-dom";
import { fetchLaterParts } from "../../app/loading/later";
import { Portal } from "../../app/portal";
import { createI18n, TRANSLATED } from "../../i18n/create-i18n";
import { type LanguageCode, localeOf } from "../../protocol/language/languages";
import type { Runtime } from "../../stores/runtime-api";
import type { ReplayPage } from "../core/user-actions";

/** Fetches what the portal would otherwise wait for in real time, and gives its texts. */
export async function loadPortal(language: LanguageCode): Promise<I18n> {
  const [i18n] = await Promise.all([createI18n(language), fetchLaterParts()]);
  await i18n.loadLanguages(TRANSLATED.map(localeOf));
  return i18n;
}

interface RouterHandleProps {
  readonly onRoute: (route: string, navigate: NavigateFunction) => void;
}

function RouterHandle({ onRoute }: RouterHandleProps): null {
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  useEffect(() => onRoute(pathname + search, navigate), [onRoute, pathname, search, navigate]);
  return null;
}

interface PageOptions {
  /** Hears of where the portal goes by itself. */
  readonly onRoute?: (route: string) => void;
  /** Without this, the portal's address is its own, and not the window's. */
  readonly ownsAddress?: boolean;
}

/** The portal as a page that a scenario can steer. */
export class PortalPage implements ReplayPage {
  private go: NavigateFunction | undefined;
  private onReady: (() => void) | undefined;

  constructor(
    public route = "/",
    private readonly options: PageOptions = {},
  ) {}

  /** `onReady` is called once the page can be steered. */
  render(runtime: Runtime, i18n: I18n, onReady?: () => void): ReactNode {
    this.onReady = onReady;
    const { ownsAddress } = this.options;
    if (ownsAddress) history.replaceState(null, "", location.origin + this.route);
    const Router = ownsAddress ? BrowserRouter : MemoryRouter;
    return (
      <StrictMode>
        <Router initialEntries={[this.route]} useTransitions={false}>
          <RouterHandle onRoute={this.follow} />
          <Portal runtime={runtime} i18n={i18n} />
        </Router>
      </StrictMode>
    );
  }

  readonly navigate = (to: string): void => {
    this.route = to;
    void this.go?.(to);
  };

  /** Showing it gives the document its own answer back. */
  readonly setHidden = (hidden: boolean): void => {
    for (const [name, value] of Object.entries({ hidden, visibilityState: "hidden" })) {
      if (hidden) Object.defineProperty(document, name, { value, configurable: true });
      else Reflect.deleteProperty(document, name);
    }
    document.dispatchEvent(new Event("visibilitychange"));
  };

  private readonly follow = (route: string, navigate: NavigateFunction): void => {
    this.go = navigate;
    this.onReady?.();
    if (route === this.route) return;
    this.route = route;
    this.options.onRoute?.(route);
  };
}
