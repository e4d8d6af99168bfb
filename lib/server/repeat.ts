import type { Logger } from "pino";

/** Runs `job` again and again, `pauseMs` after each run ends, and logs its failures. Gives the function that stops it. */
export function repeat(
  name: string,
  job: () => Promise<void>,
  { firstMs, pauseMs }: { firstMs: number; pauseMs: number },
  log: Logger,
): () => void {
  let isStopped = false;
  let timer = setTimeout(run, firstMs).unref();

  async function run(): Promise<void> {
    // A run that is under way when the server stops finds its database closed, which is no fault.
    await job().catch((err: unknown) => isStopped || log.error({ err }, `${name} failed`));
    if (!isStopped) timer = setTimeout(run, pauseMs).unref();
  }
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}
