import { expose } from "comlink";
import { review } from "@/lib/ai/review";

expose(review);
