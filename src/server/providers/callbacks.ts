import type { FastifyInstance } from "fastify";
import { CallError, refusal } from "../../protocol/errors";
import type { Callback, CallbackReply, ProviderModule } from "./kit";
import type { Supervisor } from "./supervisor";

/** Hands the module every request under its path, with the body's bytes, whatever their type. */
export function serveCallbacks(
  app: FastifyInstance,
  name: string,
  receive: NonNullable<ProviderModule["receive"]>,
  supervisor: Supervisor,
): void {
  async function answer(callback: Callback): Promise<CallbackReply> {
    try {
      const reply = await supervisor.inTime(() => receive(callback));
      const { status = 200, problem = status >= 400 ? `Answered ${status}` : undefined } = reply;
      supervisor.health.note("receive", problem);
      return reply;
    } catch (error) {
      supervisor.noteFailure("receive", error);
      throw error instanceof CallError ? error : refusal("internal_error");
    }
  }

  void app.register((scope, _options, registered) => {
    scope.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, done) =>
      done(null, body),
    );
    scope.all<{ Params: { "*": string } }>(`/hooks/providers/${name}/*`, async (request, reply) => {
      const { method, headers, params, ip, url } = request;
      const { status = 200, ...rest } = await answer({
        method,
        path: params["*"],
        query: new URL(url, "http://localhost").searchParams,
        headers,
        body: (request.body as Buffer | undefined) ?? Buffer.alloc(0),
        ip,
      });
      return reply
        .status(status)
        .header("Cache-Control", "no-store")
        .headers(rest.headers ?? {})
        .send(rest.body);
    });
    registered();
  });
}
