import { accept, refuse, type Result } from "@/lib/engine/core/result";
import { withoutChat } from "./read/chat";
import { decodeText, plainText } from "./read/decode";
import { jsonWithin, looksLikeJson, readJson } from "./read/json";
import { readList } from "./read/list";
import { settle, type DeckReading } from "./read/settle";
import { readShareCode, SHARE_CODE } from "./share-code";

export type { DeckReading };

/**
 * Reads a deck in any form: the JSON file, a share code or its link, a typed list, or a spreadsheet's rows.
 * It never throws, and refuses only input in which no deck can be made out.
 */
export function readDeck(input: string | Uint8Array): Result<DeckReading> {
  const decoded = decodeText(input);
  if (!decoded.ok) return decoded;
  const { text: message, notes } = withoutChat(decoded.value);
  // Chat programs wrap text in a code fence. Its lines stay, empty, so that line numbers hold.
  const text = message.replace(/^ *(?:```|~~~)\w* *$/gm, "");
  if (text.trim() === "") return refuse("empty", "There is nothing to read: the deck is empty.");
  return withNotes(notes, readText(text));
}

function readText(text: string): Result<DeckReading> {
  const inner = jsonWithin(text);
  if (inner !== null)
    return withNotes(["Read the JSON, and passed over the text around it."], readText(inner));
  if (!looksLikeJson(text)) return readCodeIn(text) ?? settle(readList(text), text);
  const found = readJson(text);
  return found.ok ? settle(found.value) : found;
}

function withNotes(notes: readonly string[], reading: Result<DeckReading>): Result<DeckReading> {
  return reading.ok ? accept({ ...reading.value, notes: [...notes, ...reading.value.notes] }) : reading;
}

/** A code may come inside a link or a chat message, or wrapped over lines; not in a comment or a name. */
function readCodeIn(text: string): Result<DeckReading> | null {
  const lines = plainText(text).split("\n");
  const start = lines.findIndex((line) => SHARE_CODE.test(line) && !/^\s*(?:# |\/\/|name:)/i.test(line));
  if (start < 0) return null;
  const readFrom = (source: string): ReturnType<typeof readShareCode> =>
    readShareCode(SHARE_CODE.exec(source)?.[0] ?? "");

  const inLine = readFrom(lines[start] ?? "");
  const deck = inLine.ok
    ? inLine
    : readFrom(
        lines
          .slice(start)
          .map((line) => line.trim())
          .join(""),
      );
  if (!deck.ok) return deck;
  const hasMore = inLine.ok && lines.some((line, index) => index !== start && line.trim() !== "");
  const notes = hasMore ? [`Read the share code on line ${start + 1}, and passed over the other lines.`] : [];
  return accept({ deck: deck.value, problems: [], notes });
}
