/** 128 random bits in hex, for ids and seeds. `crypto.randomUUID` does not exist over plain http. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
