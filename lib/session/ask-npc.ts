import { answer, type Question } from "@/lib/ai/answer";
import type { GameTypes } from "@/lib/engine/core/contract";
import { WorkerLink } from "./worker-link";

/** Far beyond a search on a slow phone: a worker this late is taken to be stuck. */
const PATIENCE_MS = 8000;

const searcher = new WorkerLink<Question, GameTypes["action"]>(
  () => new Worker(new URL("./npc.worker.ts", import.meta.url), { type: "module" }),
);

/** `hard` searches in a worker, and plays as `normal` if the worker fails. */
export function askNpc(question: Question): Promise<GameTypes["action"]> {
  if (question.skill !== "hard") return answer(question);
  return searcher.call(question, PATIENCE_MS).catch(() => answer({ ...question, skill: "normal" }));
}
