import { expose } from "comlink";
import { playTrials } from "@/lib/ai/deck-trials";

expose(playTrials);
