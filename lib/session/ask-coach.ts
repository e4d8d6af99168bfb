import type { Judgement } from "@/lib/ai/coach";
import type { ReviewRequest } from "@/lib/ai/review";
import { WorkerLink } from "./worker-link";

const PATIENCE_MS = 60_000;

const coach = new WorkerLink<ReviewRequest, Judgement>(
  () => new Worker(new URL("./coach.worker.ts", import.meta.url), { type: "module" }),
);

export function askCoach(request: ReviewRequest): Promise<Judgement> {
  return coach.call(request, PATIENCE_MS);
}
