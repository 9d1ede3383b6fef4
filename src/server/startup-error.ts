function describe(cause: unknown): string {
  if (cause instanceof AggregateError) return describe(cause.errors[0]);
  const text = cause instanceof Error ? cause.message : JSON.stringify(cause);
  return text.replace(/\s+/g, " ");
}

/** A reason not to start that the operator can act on. Its message is one line. */
export class StartupError extends Error {
  override readonly name = "StartupError";

  constructor(message: string, cause?: unknown) {
    super(cause === undefined ? message : `${message}: ${describe(cause)}`, { cause });
  }
}
