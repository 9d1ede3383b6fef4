import type { i18n as I18n } from "i18next";
import { type ReactNode, StrictMode, useEffect } from "react";
import { MemoryRouter, type NavigateFunction, useLocation, useNavigate } from "react-router-dom";
import { Portal } from "../../app/portal";
import type { Runtime } from "../../stores/runtime-api";
import type { ReplayPage } from "../core/user-actions";

interface RouterHandleProps {
  readonly onRoute: (route: string, navigate: NavigateFunction) => void;
}

function RouterHandle({ onRoute }: RouterHandleProps): null {
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  useEffect(() => onRoute(pathname + search, navigate), [onRoute, pathname, search, navigate]);
  return null;
}

/** The portal as a page that a scenario can steer. Its address is its own, not the window's. */
export class PortalPage implements ReplayPage {
  private go: NavigateFunction | undefined;
  private onReady: (() => void) | undefined;

  constructor(
    public route = "/",
    private readonly onRoute?: (route: string) => void,
  ) {}

  /** `onReady` is called once the page can be steered. */
  render(runtime: Runtime, i18n: I18n, onReady?: () => void): ReactNode {
    this.onReady = onReady;
    return (
      <StrictMode>
        <MemoryRouter initialEntries={[this.route]} useTransitions={false}>
          <RouterHandle onRoute={this.follow} />
          <Portal runtime={runtime} i18n={i18n} />
        </MemoryRouter>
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
    this.onRoute?.(route);
  };
}
