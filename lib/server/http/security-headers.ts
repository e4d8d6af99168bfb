import type { IncomingMessage, ServerResponse } from "node:http";

interface Context {
  /** Next's hot reload evaluates code. */
  isDev: boolean;
  publicUrl?: string;
}

function contentPolicy(host: string, isDev: boolean): string {
  // Older Safari doesn't count a socket as 'self', and another process may be on another port.
  const [, name] = /^([a-z0-9.-]+)(:\d+)?$/i.exec(host) ?? [];
  const sockets = name ? ` ws://${name}:* wss://${name}:*` : "";
  return [
    "default-src 'self'",
    // Next puts each page's data in inline scripts, and a page built in advance can't carry a nonce.
    `script-src 'self' 'unsafe-inline'${isDev ? " 'unsafe-eval'" : ""}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "font-src 'self' data:",
    "worker-src 'self' blob:",
    `connect-src 'self' data: blob:${sockets}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

export function setSecurityHeaders(
  request: IncomingMessage,
  response: ServerResponse,
  { isDev, publicUrl }: Context,
): void {
  response.setHeader("Content-Security-Policy", contentPolicy(request.headers.host ?? "", isDev));
  response.setHeader("X-Content-Type-Options", "nosniff");
  response.setHeader("X-Frame-Options", "DENY");
  response.setHeader("Referrer-Policy", "same-origin");
  response.setHeader("Cross-Origin-Resource-Policy", "same-origin");
  response.setHeader("Permissions-Policy", "camera=(), microphone=(), geolocation=()");
  if (publicUrl?.startsWith("https:")) response.setHeader("Strict-Transport-Security", "max-age=31536000");
}
