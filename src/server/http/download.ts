import type { Readable } from "node:stream";
import type { FastifyReply } from "fastify";

/** What a handler returns to answer with a file instead of JSON. `fileName` is ours, in ASCII. */
export class Download {
  constructor(
    private readonly fileName: string,
    private readonly mediaType: string,
    private readonly content: Readable | Buffer,
    /** An `immutable` file is public, and its address never shows other bytes. */
    private readonly options: { readonly immutable?: boolean } = {},
  ) {}

  send(reply: FastifyReply): FastifyReply {
    if (this.options.immutable)
      void reply.header("Cache-Control", "public, max-age=31536000, immutable");
    return reply
      .type(this.mediaType)
      .header("Content-Disposition", `attachment; filename="${this.fileName}"`)
      .send(this.content);
  }
}
