import type { i18n as I18n } from "i18next";
import { type ReactNode, useEffect } from "react";
import { I18nextProvider } from "react-i18next";
import { Navigate, Route, Routes } from "react-router-dom";
import { NoticeToasts } from "../features/notices/notice-toasts";
import { RuntimeContext } from "../hooks/runtime-context";
import { useModal } from "../hooks/use-modal";
import { useLogin } from "../hooks/use-stores";
import type { Runtime } from "../stores/runtime-api";
import { DocumentSettings } from "./document-settings";
import { HomePage } from "./home-page";
import { Layout } from "./layout";
import { ModalHost } from "./modal-host";

const HOME_PATHS = ["/", "/index", "/index.html", "/home"];

/** `/login` is the home page with the login popup open. */
function LoginRedirect(): ReactNode {
  const { status } = useLogin();
  const { open } = useModal("login");
  useEffect(() => {
    if (status === "visitor") open();
  }, [status, open]);
  return <Navigate to="/" replace />;
}

/** The whole client, given a started runtime. It must stand inside a router. */
export function Portal({
  runtime,
  i18n,
}: {
  readonly runtime: Runtime;
  readonly i18n: I18n;
}): ReactNode {
  return (
    <RuntimeContext value={runtime}>
      <I18nextProvider i18n={i18n}>
        <DocumentSettings />
        <Routes>
          <Route element={<Layout />}>
            {HOME_PATHS.map((path) => (
              <Route key={path} path={path} element={<HomePage />} />
            ))}
            <Route path="/login" element={<LoginRedirect />} />
            <Route path="*" element={<Navigate to="/" replace />} />
          </Route>
        </Routes>
        <ModalHost />
        <NoticeToasts />
      </I18nextProvider>
    </RuntimeContext>
  );
}
