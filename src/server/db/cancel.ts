import pg from "pg";

/** What the driver has, and its types leave out. */
interface Backend {
  readonly processID: number;
  readonly secretKey: number;
}
interface Wire {
  connect(portOrPath: number | string, host?: string): void;
  cancel(processID: number, secretKey: number): void;
}

/**
 * Asks the database to end the statement that a connection is running, which hanging up would not.
 * The request needs no free connection slot, and a pooler passes it on. It may come too late, so the
 * connection must not be used again.
 */
export function cancelStatement(client: pg.Client, withinMs: number): void {
  const { host, port, processID, secretKey } = client as pg.Client & Backend;
  const wire = new pg.Connection() as pg.Connection & Wire;
  const hangUp = (): void => void wire.stream.destroy();
  wire.on("error", hangUp).once("connect", () => wire.cancel(processID, secretKey));
  if (host.startsWith("/")) wire.connect(`${host}/.s.PGSQL.${port}`);
  else wire.connect(port, host);
  setTimeout(hangUp, withinMs).unref();
}
