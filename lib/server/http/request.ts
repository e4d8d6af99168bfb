import type { IncomingMessage, ServerResponse } from "node:http";
import { parseJson } from "@/lib/engine/core/parse";
import { LIMITS } from "@/lib/protocol/online/limits";
import { valueOrRefuse, Refused } from "../refused";
import type { OnlineSettings } from "../settings";

export const COOKIE_PREFIX = "arena-";

export function hasSessionCookie(request: IncomingMessage): boolean {
  return request.headers.cookie?.includes(COOKIE_PREFIX) ?? false;
}

/** A browser always names the page that posts or opens a socket. Other clients have no victim's cookie to send. */
export function checkOrigin({ headers }: IncomingMessage, { publicUrl }: OnlineSettings): void {
  const { origin, host } = headers;
  if (
    origin === undefined ||
    origin === publicUrl ||
    origin === `http://${host}` ||
    origin === `https://${host}`
  )
    return;
  const message =
    "This server takes requests only from its own pages. Behind a proxy, it needs --public-url.";
  throw new Refused("foreign-origin", message, 403);
}

/** Only the last entries of `X-Forwarded-For` are written by our own proxies; a client can invent the rest. */
export function addressOf({ headers, socket }: IncomingMessage, { proxies }: OnlineSettings): string {
  const forwarded = proxies > 0 ? String(headers["x-forwarded-for"] ?? "").split(",") : [];
  return forwarded.at(-proxies)?.trim() || (socket.remoteAddress ?? "");
}

export function readJson(
  request: IncomingMessage,
  mostBytes: number = LIMITS.messageBytes,
): Promise<unknown> {
  const chunks: Buffer[] = [];
  let size = 0;
  return new Promise<string>((resolve, reject) => {
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= mostBytes) chunks.push(chunk);
      else reject(new Refused("too-large", `A request has at most ${mostBytes} bytes.`, 413));
    });
    request.on("end", () => resolve(Buffer.concat(chunks).toString()));
    request.on("error", () => reject(new Refused("cut-off", "The request was cut off.")));
  }).then((text) => (text === "" ? {} : valueOrRefuse(parseJson(text))));
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  // The rest of an oversized body is not worth reading.
  if (status === 413) response.setHeader("Connection", "close");
  response.writeHead(status, {
    "Content-Type": "application/json; charset=utf-8",
    "Cache-Control": "no-store",
  });
  response.end(JSON.stringify(body));
}
