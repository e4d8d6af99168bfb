// The referee's thread in a checkout, where it runs from the TypeScript sources.
import { join } from "node:path";
import { register } from "tsx/esm/api";
import { ROOT } from "./lib/project.mjs";

register({ tsconfig: join(ROOT, "tsconfig.json") });
await import("../lib/server/daily/referee.worker");
