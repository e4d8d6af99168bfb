#!/usr/bin/env node
// The command line of the npm package, which ships already built.
import { fileURLToPath } from "node:url";
import { main } from "./main";

process.env.NEXT_TELEMETRY_DISABLED = "1";
await main({ folder: fileURLToPath(new URL("..", import.meta.url)), prepare: async () => {} });
