// The suites that `npm test` runs on the embedded database, here with real concurrency.
import { serverForFile } from "../server/server";
import "../server/suites/all";
import { servicesForFile } from "./services";

const services = servicesForFile();
serverForFile(() => ({ databaseUrl: services.postgres.url, redisUrl: services.redis.url }));
