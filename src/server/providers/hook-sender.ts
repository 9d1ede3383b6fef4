import { randomUUID } from "node:crypto";
import type { FastifyInstance } from "fastify";
import { Webhook } from "standardwebhooks";
import {
  addressCall,
  type Call,
  type InputOf,
  type Reply,
  type ResponseOf,
} from "../../protocol/call";
import { CallError } from "../../protocol/errors";

export type SendHook = <C extends Call>(
  call: C,
  input: Omit<InputOf<C>, "provider">,
) => Promise<ResponseOf<C>>;

/** Calls our own hooks as an outside provider would: signed, and through the whole HTTP stack. */
export function hookSender(
  app: FastifyInstance,
  provider: string,
  webhookSecret: string,
): SendHook {
  const webhook = new Webhook(webhookSecret);

  return async <C extends Call>(call: C, input: object) => {
    const { path, fields } = addressCall(call, { ...input, provider });
    const payload = JSON.stringify(fields);
    const [messageId, now] = [randomUUID(), new Date()];

    const response = await app.inject({
      method: call.method,
      url: path,
      payload,
      headers: {
        "content-type": "application/json",
        "webhook-id": messageId,
        "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
        "webhook-signature": webhook.sign(messageId, now, payload),
      },
    });

    const reply = response.json<Reply>();
    if (!reply.success)
      throw new CallError(reply.errorCode, response.statusCode, reply.message, reply.value);
    return reply.value as ResponseOf<C>;
  };
}
