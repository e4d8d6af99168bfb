/** Whether two values would be written as the same JSON, but for the order of keys, which a schema may change. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isContainer(a)) return !isContainer(b) && JSON.stringify(a) === JSON.stringify(b);
  if (!isContainer(b)) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    const sameLength = Array.isArray(a) && Array.isArray(b) && a.length === b.length;
    return sameLength && a.every((item, index) => sameJson(item ?? null, b[index] ?? null));
  }
  const keys = writtenKeys(a);
  return (
    keys.length === writtenKeys(b).length &&
    keys.every((key) => Object.hasOwn(b, key) && sameJson(a[key], b[key]))
  );
}

function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function writtenKeys(fields: Record<string, unknown>): string[] {
  return Object.keys(fields).filter((key) => fields[key] !== undefined);
}
