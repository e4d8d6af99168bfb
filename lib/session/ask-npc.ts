import { answer, type Question } from "@/lib/ai/answer";
import type { GameTypes } from "@/lib/engine/core/contract";

/** `hard` searches in a worker. If the worker fails, the same search runs here, and the page waits for it. */
export function askNpc(question: Question): Promise<GameTypes["action"]> {
  if (question.skill !== "hard") return answer(question);
  return import("./ask-searcher")
    .then(({ askSearcher }) => askSearcher(question))
    .catch(() => answer(question));
}
