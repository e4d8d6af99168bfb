// Next answers a request that it can't serve with a page that only its older router builds, and so with a 500.
import { STATUS_CODES, type IncomingMessage, type RequestListener, type ServerResponse } from "node:http";

const READING = ["GET", "HEAD"];
const ALLOW = [...READING, "OPTIONS"].join(", ");
const CONDITIONS = ["range", "if-match", "if-unmodified-since"];
const FAILED_CONDITIONS = [412, 416];

function isReadable(target: string): boolean {
  if (!target.startsWith("/") && !URL.canParse(target)) return false;
  try {
    decodeURIComponent(target.replace(/\?.*/, ""));
    return true;
  } catch {
    return false;
  }
}

function refusalOf({ method = "", url = "" }: IncomingMessage): number | null {
  if (!READING.includes(method)) return 405;
  return isReadable(url) ? null : 400;
}

/** Next sets the right status for a failed condition, and then replaces it when it misses that page. */
function keepFailedCondition(response: ServerResponse): void {
  let status = response.statusCode;
  Object.defineProperty(response, "statusCode", {
    get: () => status,
    set(next: number) {
      if (!FAILED_CONDITIONS.includes(status)) status = next;
    },
  });
}

/** Lets only read requests through to the built pages. */
export function guardPages(pages: RequestListener): RequestListener {
  return (request, response) => {
    if (request.method === "OPTIONS") return response.writeHead(204, { Allow: ALLOW }).end();
    const status = refusalOf(request);
    if (status)
      return response
        .writeHead(status, { Allow: ALLOW, "Content-Type": "text/plain" })
        .end(STATUS_CODES[status]);
    if (CONDITIONS.some((name) => name in request.headers)) keepFailedCondition(response);
    return pages(request, response);
  };
}
