// Only one process can open the embedded database, so while a server has it, commands go through that server. They use
// a port of their own, which no proxy forwards to, and a key that only someone who can read the data folder has.
import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { readFile, rm, writeFile } from "node:fs/promises";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { Logger } from "pino";
import * as z from "zod/mini";
import { parseJson } from "@/lib/engine/core/parse";
import { refusalSchema } from "@/lib/protocol/online/socket";
import { readJson, sendJson } from "../http/request";
import { parseOrRefuse, FAULT, valueOrRefuse, Refused } from "../refused";
import { commandSchema, resultSchema, type AdminCommand, type AdminResult } from "./commands";

const HOST = "127.0.0.1";
const REPLY_TIMEOUT_MS = 120_000;

const addressSchema = z.object({ port: z.int(), key: z.string() });

function addressFile(dataFolder: string): string {
  return join(dataFolder, "admin.json");
}

function checkKey({ headers }: IncomingMessage, key: string): void {
  const [given, wanted] = [Buffer.from(headers.authorization ?? ""), Buffer.from(`Bearer ${key}`)];
  if (given.length === wanted.length && timingSafeEqual(given, wanted)) return;
  throw new Refused("wrong-key", "This port is for tesseract-arena admin.", 403);
}

/** Resolves to the function that stops it. */
export async function listenForCommands(
  dataFolder: string,
  execute: (command: AdminCommand) => Promise<AdminResult>,
  log: Logger,
): Promise<() => Promise<void>> {
  const key = randomBytes(32).toString("base64url");
  const server = createServer(async (request, response) => {
    try {
      checkKey(request, key);
      sendJson(response, 200, await execute(parseOrRefuse(commandSchema, await readJson(request))));
    } catch (err) {
      if (!(err instanceof Refused)) log.error({ err }, "an admin command failed");
      const { status, refusal } = err instanceof Refused ? err : FAULT;
      sendJson(response, status, refusal);
    }
  });
  await once(server.listen(0, HOST).unref(), "listening");
  const { port } = server.address() as AddressInfo;
  const file = addressFile(dataFolder);
  // Made afresh, since writing would keep the permissions of one that a crash left.
  await rm(file, { force: true });
  await writeFile(file, JSON.stringify({ port, key }), { mode: 0o600, flag: "wx" });
  return async () => {
    server.close();
    await rm(file, { force: true });
  };
}

/** Null if no server is listening. */
export async function sendCommand(dataFolder: string, command: AdminCommand): Promise<AdminResult | null> {
  try {
    const address = valueOrRefuse(parseJson(await readFile(addressFile(dataFolder), "utf8")));
    const { port, key } = parseOrRefuse(addressSchema, address);
    const response = await fetch(`http://${HOST}:${port}`, {
      method: "POST",
      headers: { authorization: `Bearer ${key}` },
      body: JSON.stringify(command),
      signal: AbortSignal.timeout(REPLY_TIMEOUT_MS),
    });
    if (response.ok) return parseOrRefuse(resultSchema, await response.json());
    const { code, message } = parseOrRefuse(refusalSchema, await response.json());
    throw new Refused(code, message, response.status);
  } catch (error) {
    const { code } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ECONNREFUSED") return null;
    throw error;
  }
}
