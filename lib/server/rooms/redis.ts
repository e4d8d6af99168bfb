import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import type { Logger } from "pino";

export async function connectRedis(
  url: string,
  log: Logger,
): Promise<{ presence: RedisPresence; driver: RedisDriver }> {
  const presence = new RedisPresence(url);
  const driver = new RedisDriver(url);
  // Colyseus keeps its connections to itself, and leaves their errors to be printed on the console.
  const connections = [presence["pub"], presence["sub"], driver["_client"]];
  let onError: (error: NodeJS.ErrnoException) => void;
  for (const connection of connections) connection.on("error", (error: Error) => onError(error));
  await new Promise((resolve, reject) => {
    onError = reject;
    Promise.all(connections.map((connection) => connection.ping())).then(resolve, reject);
  }).catch(({ message, code }: NodeJS.ErrnoException) => {
    for (const connection of connections) connection.disconnect();
    throw new Error(`Redis at REDIS_URL: ${message || code}.`);
  });
  onError = ({ message, code }) => log.error({ cause: message || code }, "Redis connection lost");
  return { presence, driver };
}
