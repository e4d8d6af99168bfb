import { wrap } from "comlink";

/** Calls the one function that a worker exposes. The worker starts on first use, and again after `close`. */
export class WorkerLink<Input, Output> {
  private worker: Worker | null = null;

  constructor(private readonly spawn: () => Worker) {}

  /** Rejects if the worker cannot start, fails, or takes longer than `patienceMs`. */
  async call(input: Input, patienceMs: number): Promise<Output> {
    const worker = (this.worker ??= this.spawn());
    const done = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      return await new Promise<Output>((resolve, reject) => {
        timer = setTimeout(() => reject(new Error("The background worker did not answer.")), patienceMs);
        worker.addEventListener("error", () => reject(new Error("The background worker failed.")), done);
        const remote = wrap(worker) as unknown as (input: Input) => Promise<Output>;
        remote(input).then(resolve, reject);
      });
    } catch (error) {
      if (this.worker === worker) this.close();
      throw error;
    } finally {
      clearTimeout(timer);
      done.abort();
    }
  }

  close(): void {
    this.worker?.terminate();
    this.worker = null;
  }
}
