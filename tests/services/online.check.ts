// The suites that `npm test` runs on the embedded database, here with real concurrency.
import { useServer } from "../server/server";
import "../server/suites/all";
import { useServices } from "./services";

const services = useServices();
useServer(() => ({ databaseUrl: services.postgres.url, redisUrl: services.redis.url }));
