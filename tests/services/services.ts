import { afterAll, beforeAll } from "vitest";
import { startOnlineServer } from "@/scripts/lib/server-process";
import { freePort, startPostgres, startRedis, type Service } from "@/scripts/lib/services";

/** PostgreSQL and Redis of this test file's own. */
export function servicesForFile() {
  const services = {} as { postgres: Service; redis: Service };
  beforeAll(async () => {
    services.postgres = await startPostgres();
    services.redis = await startRedis();
  }, 120_000);
  afterAll(() => Promise.all(Object.values(services).map((service) => service.stop())), 60_000);
  return services;
}

/** One process of a cluster. */
export async function startMember(databaseUrl: string, redisUrl: string) {
  const port = await freePort();
  const args = ["--port", String(port), "--socket-address", `127.0.0.1:${port}/rt/p${port}`];
  return startOnlineServer(args, { DATABASE_URL: databaseUrl, REDIS_URL: redisUrl });
}
