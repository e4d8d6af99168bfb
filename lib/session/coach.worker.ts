import { expose } from "comlink";
import { continueReview, type ReviewStep } from "@/lib/ai/game-review";
import { review, type ReviewRequest } from "@/lib/ai/review";

expose((request: ReviewRequest | ReviewStep) =>
  "decision" in request ? review(request) : continueReview(request),
);
