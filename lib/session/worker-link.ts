import { wrap } from "comlink";

interface Link<Input, Output> {
  worker: Worker;
  /** Kept as long as the worker: once this proxy is garbage collected, Comlink stops the worker listening. */
  remote: (input: Input) => Promise<Output>;
}

/** Calls the one function that a worker exposes. The worker starts on first use, and again after `close`. */
export class WorkerLink<Input, Output> {
  private link: Link<Input, Output> | null = null;

  constructor(private readonly spawn: () => Worker) {}

  /** Rejects if the worker cannot start, fails, or takes longer than `patienceMs`. */
  async call(input: Input, patienceMs: number): Promise<Output> {
    const { worker, remote } = (this.link ??= this.connect());
    const done = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      return await new Promise<Output>((resolve, reject) => {
        timer = setTimeout(() => reject(new Error("The background worker did not answer.")), patienceMs);
        worker.addEventListener("error", () => reject(new Error("The background worker failed.")), done);
        remote(input).then(resolve, reject);
      });
    } catch (error) {
      if (this.link?.worker === worker) this.close();
      throw error;
    } finally {
      clearTimeout(timer);
      done.abort();
    }
  }

  close(): void {
    this.link?.worker.terminate();
    this.link = null;
  }

  private connect(): Link<Input, Output> {
    const worker = this.spawn();
    return { worker, remote: wrap(worker) as unknown as Link<Input, Output>["remote"] };
  }
}
