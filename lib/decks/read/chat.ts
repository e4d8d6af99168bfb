import { counted } from "@/lib/engine/core/words";
import { quoted } from "./findings";

const TIME = String.raw`\d{1,2}:\d\d(?::\d\d)?(?:\s?[ap]\.?m\.?)?`;
const DATE = String.raw`\d{1,4}[./-]\d{1,2}[./-]\d{1,4}`;
const STAMP = String.raw`(?:${DATE},?\s)?${TIME}(?:,?\s${DATE})?`;
/** The `Name:` before a pasted chat line, unless it is a deck's label such as `Faction:`. */
const SPEAKER = String.raw`(?!(?:name|deck|faction|ship|cards):)(?:<[^<>\n]{1,40}>|[^\s:{"][^:{"\n]{0,39}:(?= \D| \d+ ?\S|$))`;
const PREFIX = new RegExp(
  String.raw`^\p{Cf}?(?:[[(]${STAMP}[\])] ?(?:${SPEAKER})?|${STAMP} (?:- )?${SPEAKER}|<[^\s<>!]{1,40}> |(?:> ?)+) ?`,
  "gimu",
);

/** Takes off what a chat or mail program puts before each line: "[18:05] Pilot: ", "<Pilot> ", "> ". */
export function withoutChat(text: string): { text: string; notes: string[] } {
  const prefixes = text.match(PREFIX) ?? [];
  const [first] = prefixes;
  if (first === undefined) return { text, notes: [] };
  const note = `Passed over what a chat put before ${counted(prefixes.length, "line")}, such as ${quoted(first)}.`;
  return { text: text.replace(PREFIX, ""), notes: [note] };
}

/** "Pilot — Today at 6:05 PM": the line that some programs put above a message. */
export function hasTimeOfDay(line: string): boolean {
  return new RegExp(String.raw`(?<!\d)${TIME}`, "i").test(line);
}
