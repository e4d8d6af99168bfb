import { parentPort } from "node:worker_threads";
import { findDaily, judgeActions } from "@/lib/ai/daily";
import type { Job } from "./referee";

// A fault is left uncaught, which ends this thread and reaches the referee as an error.
parentPort?.on("message", async (job: Job) => {
  parentPort?.postMessage(
    await ("actions" in job ? judgeActions(job.daily, JSON.parse(job.actions)) : findDaily(job)),
  );
});
