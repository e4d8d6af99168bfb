import { wrap } from "comlink";
import { answer, type Question } from "@/lib/ai/answer";
import type { GameTypes } from "@/lib/engine/core/contract";

/** Far beyond a search on a slow phone: a worker this late is taken to be stuck. */
const PATIENCE_MS = 8000;

let worker: Worker | null = null;

/** `hard` searches in a worker, and plays as `normal` if the worker fails. */
export async function askNpc(question: Question): Promise<GameTypes["action"]> {
  if (question.skill !== "hard") return answer(question);
  try {
    return await askWorker(question);
  } catch {
    worker?.terminate();
    worker = null;
    return answer({ ...question, skill: "normal" });
  }
}

function askWorker(question: Question): Promise<GameTypes["action"]> {
  const asked = (worker ??= new Worker(new URL("./npc.worker.ts", import.meta.url), { type: "module" }));
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, PATIENCE_MS);
    asked.addEventListener("error", reject);
    wrap<typeof answer>(asked)(question)
      .then(resolve, reject)
      .finally(() => {
        clearTimeout(timer);
        asked.removeEventListener("error", reject);
      });
  });
}
