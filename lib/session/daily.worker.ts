import { expose } from "comlink";
import { findDaily, parRun, type DailyQuery } from "@/lib/ai/daily";
import type { Daily } from "@/lib/progression/daily/attempts";

expose((request: DailyQuery | Daily) => ("seed" in request ? parRun(request) : findDaily(request)));
