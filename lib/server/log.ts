import { format } from "node:util";
import { pino, stdSerializers, type Logger } from "pino";

/** Drizzle's errors quote their query's parameters, which can be a seed or a session token. */
function describe(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  if (!("params" in error && "query" in error)) return stdSerializers.err(error);
  const cause = error.cause instanceof Error ? error.cause.message : undefined;
  return { type: "QueryError", message: cause, query: error.query };
}

/** One JSON object a line. */
export function createLog(level: string, stream: NodeJS.WritableStream): Logger {
  return pino(
    { level, serializers: { err: describe }, formatters: { level: (label) => ({ level: label }) } },
    stream,
  );
}

/** Next reports on the console, which would put loose text between the lines of the log. */
export function logConsole(log: Logger): void {
  for (const level of ["warn", "error"] as const) {
    console[level] = (...parts: unknown[]) => log[level]({ from: "console" }, format(...parts));
  }
}
