import { expose } from "comlink";
import { testDeck } from "@/lib/ai/deck-test";

expose(testDeck);
