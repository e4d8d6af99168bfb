/** Why something was not done: `code` for programs, `message` in words a screen can show. */
export interface Refusal {
  code: string;
  message: string;
}

export type Result<T> = { ok: true; value: T } | { ok: false; refusal: Refusal };

export function accept<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse(code: string, message: string): Result<never> {
  return { ok: false, refusal: { code, message } };
}

/** The value, or a thrown error. For callers to whom a refusal would be a bug. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.refusal.message);
  return result.value;
}
