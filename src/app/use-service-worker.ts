import { useEffect, useEffectEvent, useRef } from "react";
import { useLocation, useNavigate } from "react-router-dom";
import { listenToServiceWorker } from "../transport/service-worker";

/**
 * Opens the page of a notification that was tapped. After a release it reloads on the next change
 * of page, which is when nothing that was typed is left to lose.
 */
export function useServiceWorker(): void {
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const isOutdated = useRef(false);
  const open = useEffectEvent((path: string) => void navigate(path));

  useEffect(
    () =>
      listenToServiceWorker((message) => {
        if (message.kind === "open") open(message.path);
        else isOutdated.current = true;
      }),
    [],
  );
  useEffect(() => {
    if (isOutdated.current && navigator.onLine) window.location.reload();
  }, [pathname]);
}
