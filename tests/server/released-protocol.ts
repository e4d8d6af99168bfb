// The zod schemas of version 0.1.0's client, frozen as JSON Schema.
import { readFileSync } from "node:fs";
// eslint-disable-next-line no-restricted-imports -- zod/mini can't read JSON Schema, and no page loads this
import { fromJSONSchema, type ZodType } from "zod";
import type { Destination, RouteName } from "@/lib/protocol/online/routes";

export const RELEASED: {
  routes: Partial<Record<RouteName, { method: string; answer: ZodType }>>;
  rooms: Record<Destination["room"], { request: ZodType; notice: ZodType }>;
} = JSON.parse(readFileSync("tests/fixtures/server/v1-protocol.json", "utf8"), (_key, value) =>
  value?.$schema ? fromJSONSchema(value) : value,
);
