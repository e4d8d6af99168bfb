import weights from "@/data/resonance/npc-weights.json" with { type: "json" };
import { readModel, type Model } from "./model";

/** What `npm run train -- resonance` last learned. */
export const LEARNED: Model = readModel(weights);
