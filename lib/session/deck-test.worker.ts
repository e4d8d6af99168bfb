import { expose } from "comlink";
import { playTestBatch } from "@/lib/ai/deck-test";

expose(playTestBatch);
