import { expose } from "comlink";
import { answer } from "@/lib/ai/answer";

expose(answer);
