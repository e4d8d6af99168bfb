import { accept, refuse, type Refusal, type Result } from "@/lib/engine/core/result";
import { API_PATH, ROUTES, type AnswerOf, type InputOf, type RouteName } from "@/lib/protocol/online/routes";
import { refusalSchema } from "@/lib/protocol/online/socket";

/** Long enough for a new server to create its database. */
const TIMEOUT_MS = 90_000;
/** Shorter, since joining is retried and a lost request would delay the next attempt. */
const JOIN_TIMEOUT_MS = 15_000;
const TOO_MANY_REQUESTS = 429;

export const UNREACHABLE: Refusal = { code: "unreachable", message: "The server can't be reached." };
export const NO_SOCKET: Refusal = {
  code: "no-socket",
  message:
    "The server answers, but no WebSocket reaches it. A proxy on the way may be dropping the Upgrade header.",
};
export const OUT_OF_DATE: Refusal = {
  code: "out-of-date",
  message: "The server runs another version of the game. Reload this page.",
};

/** Whether the same request might succeed later. */
export function isRetryable({ code }: Refusal): boolean {
  return code === UNREACHABLE.code || code === NO_SOCKET.code;
}

function send(route: RouteName, input: object): Promise<Response> {
  const address = `${API_PATH}/${route}`;
  const signal = AbortSignal.timeout(route === "join" ? JOIN_TIMEOUT_MS : TIMEOUT_MS);
  if (ROUTES[route].method === "POST") {
    const headers = { "Content-Type": "application/json" };
    return fetch(address, { method: "POST", headers, body: JSON.stringify(input), signal });
  }
  const given = Object.entries(input).filter(([, value]) => value !== undefined);
  return fetch(`${address}?${new URLSearchParams(given)}`, { cache: "no-store", signal });
}

/** Asks the server. It never throws: every failure is a refusal that a screen can show. */
export async function call<R extends RouteName>(route: R, input: InputOf<R>): Promise<Result<AnswerOf<R>>> {
  const response = await send(route, input).catch(() => null);
  const body: unknown = await response?.json().catch(() => undefined);
  if (!response || body === undefined) return { ok: false, refusal: UNREACHABLE };
  if (response.ok) {
    const answer = ROUTES[route].answer.safeParse(body);
    return answer.success ? accept(answer.data as AnswerOf<R>) : { ok: false, refusal: OUT_OF_DATE };
  }
  const { code, message } = refusalSchema.safeParse(body).data ?? UNREACHABLE;
  const isTemporary = response.status >= 500 || response.status === TOO_MANY_REQUESTS;
  return refuse(isTemporary ? UNREACHABLE.code : code, message);
}
