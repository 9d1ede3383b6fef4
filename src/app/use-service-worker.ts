import { useEffect, useEffectEvent, useRef } from "react";
import { useLocation, useNavigate } from "react-router-dom";
import { useLogin } from "../hooks/data/use-stores";
import { listenToServiceWorker } from "../transport/service-worker";

/**
 * Opens the page of a notification that was tapped. After a release it reloads on the next change
 * of page, which is when nothing that was typed is left to lose.
 */
export function useServiceWorker(): void {
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const isVisitor = useLogin().status === "visitor";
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
  // Signing out changes the page too, and a reload would cut its request off.
  useEffect(() => {
    isOutdated.current = false;
  }, [isVisitor]);
  useEffect(() => {
    if (isOutdated.current && navigator.onLine) window.location.reload();
  }, [pathname]);
}
