import { accept, refuse, type Result } from "@/lib/engine/core/result";
import { decodeBytes, startsWith } from "@/lib/protocol/decode-bytes";

export const MAX_DECK_BYTES = 256 * 1024;
const TOO_LARGE = `This is over ${MAX_DECK_BYTES / 1024} KB, far too large for a deck.`;

const WORKBOOK_SIGNATURES = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
];

/** Whatever an editor saved, as text with `\n` line ends. */
export function decodeText(input: string | Uint8Array): Result<string> {
  if (isTooLarge(input)) return refuse("too-large", TOO_LARGE);
  if (typeof input !== "string" && WORKBOOK_SIGNATURES.some((signature) => startsWith(input, signature))) {
    return refuse("binary", "This is a workbook or an archive. Save the deck as CSV or text first.");
  }
  // A closing Ctrl-Z is how some Windows tools end a file.
  const text = (typeof input === "string" ? input : decodeBytes(input)).replace(/\ufeff|\x1a$/g, "");
  if (text.includes("\0")) return refuse("binary", "This is not a text file.");
  if (text.startsWith("{\\rtf"))
    return refuse("binary", "This is rich text. Save the deck as plain text first.");
  return accept(text.replace(/\r{1,2}\n|[\r\v\f\u0085\u2028\u2029]/g, "\n"));
}

/** Look-alike spaces, dashes, digits and signs as their plain selves. */
export function plainText(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, "")
    .replace(/[\p{Pd}\u2212]/gu, "-")
    .replace(/[×✕✖]/g, "x")
    .replace(/[“”„]/g, '"');
}

function isTooLarge(input: string | Uint8Array): boolean {
  if (input.length > MAX_DECK_BYTES) return true;
  return typeof input === "string" && new TextEncoder().encode(input).length > MAX_DECK_BYTES;
}
