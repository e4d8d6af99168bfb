import { afterAll, beforeAll } from "vitest";
import { startPostgres, startRedis, type Service } from "@/scripts/lib/services";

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
