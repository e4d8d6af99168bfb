// How `serve` and `admin` are told where the database is.
import { resolve } from "node:path";
import { Option } from "commander";
import envPaths from "env-paths";
import type { DatabaseSettings } from "@/lib/server/db/open";
import manifest from "@/package.json";
import { InputError } from "./io";

export function dataOption(): Option {
  return new Option("--data <folder>", "where online accounts and games are kept").default(
    envPaths(manifest.name, { suffix: "" }).data,
  );
}

export function databaseSettings(data: string): DatabaseSettings {
  const databaseUrl = process.env.DATABASE_URL || undefined;
  if (databaseUrl && !/^postgres(ql)?:\/\//.test(databaseUrl)) {
    throw new InputError("DATABASE_URL must start with postgres://. Unset it to use the embedded database.");
  }
  return { databaseUrl, dataFolder: resolve(data) };
}
