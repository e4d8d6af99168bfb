import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { Presets, SingleBar } from "cli-progress";
import { at, range } from "@/lib/engine/core/list";

/** One table of `npm run balance`. */
export interface Section {
  id: string;
  title: string;
  /** Too slow for an everyday run: it runs only when named. */
  onRequest?: boolean;
  /** `scale` multiplies the number of games. Prints with `console.log` or `console.table`. */
  run(pool: Pool, scale: number): Promise<void>;
}

export interface Order {
  moduleUrl: string;
  name: string;
  input: unknown;
}

export function progressBar(steps: number): SingleBar {
  const bar = new SingleBar(
    { clearOnComplete: true, format: "{bar} {percentage}% · {eta_formatted} left" },
    Presets.shades_classic,
  );
  bar.start(steps, 0);
  return bar;
}

/** Runs jobs on several cores. */
export class Pool {
  private readonly workers: ChildProcess[];
  private readonly quiet: boolean;

  /** A `quiet` pool leaves the progress bar to its caller. */
  constructor(size: number, { quiet = false } = {}) {
    this.quiet = quiet;
    const entry = fileURLToPath(new URL("worker.ts", import.meta.url));
    this.workers = range(size).map(() => fork(entry, { serialization: "advanced" }));
    for (const worker of this.workers) {
      worker.on("exit", (code) => {
        if (code) throw new Error(`A worker stopped with code ${code}.`);
      });
    }
  }

  /**
   * Calls `job` on each input and gives the results in order. `job` must be exported under its own name by
   * the module at `moduleUrl`, and take and return plain data. Await one call before making the next.
   */
  async map<Input, Output>(
    moduleUrl: string,
    job: (input: Input) => Output,
    inputs: readonly Input[],
  ): Promise<Awaited<Output>[]> {
    const results: Awaited<Output>[] = [];
    const bar = this.quiet ? null : progressBar(inputs.length);
    let next = 0;
    const drain = async (worker: ChildProcess): Promise<void> => {
      for (let index = next++; index < inputs.length; index = next++) {
        worker.send({ moduleUrl, name: job.name, input: at(inputs, index) } satisfies Order);
        const [{ output }] = await once(worker, "message");
        results[index] = output;
        bar?.increment();
      }
    };
    await Promise.all(this.workers.map(drain));
    bar?.stop();
    return results;
  }

  close(): void {
    for (const worker of this.workers) worker.disconnect();
  }
}
