import type { Question } from "@/lib/ai/answer";
import type { GameTypes } from "@/lib/engine/core/contract";
import { WorkerLink } from "./worker-link";

/** Far beyond a search on a slow phone: a worker this late is taken to be stuck. */
const PATIENCE_MS = 8000;

const searcher = new WorkerLink<Question, GameTypes["action"]>(
  () => new Worker(new URL("./npc.worker.ts", import.meta.url), { type: "module" }),
);

export function askSearcher(question: Question): Promise<GameTypes["action"]> {
  return searcher.call(question, PATIENCE_MS);
}
