import type { Readable } from "node:stream";
import type { FastifyReply } from "fastify";

/** What a handler returns to answer with a file instead of JSON. `fileName` is ours, in ASCII. */
export class Download {
  constructor(
    private readonly fileName: string,
    private readonly mediaType: string,
    private readonly content: Readable | Buffer,
  ) {}

  send(reply: FastifyReply): FastifyReply {
    return reply
      .type(this.mediaType)
      .header("Content-Disposition", `attachment; filename="${this.fileName}"`)
      .send(this.content);
  }
}
