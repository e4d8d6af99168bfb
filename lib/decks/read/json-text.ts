import { parse, printParseErrorCode, visit } from "jsonc-parser";
import { accept, refuse, type Result } from "@/lib/engine/core/result";
import { quoted } from "./findings";

const STRING = String.raw`"(?:[^"\\\n]|\\.)*"?`;
const COMMENT = String.raw`\/\/.*|#.*|\/\*[^]*?(?:\*\/|$)`;
const OTHER_QUOTES = String.raw`[“”„]([^“”"\n]*)[“”"]|['‘]([^'’\n]*)['’]`;
const TOKEN = new RegExp(String.raw`(${STRING})|${COMMENT}|${OTHER_QUOTES}|\p{Zs}`, "gu");

const OPTIONS = { allowTrailingComma: true };
const DEEPEST = 20;

const EXPECTED: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CommaExpected: "a comma is missing before",
  ColonExpected: "a colon is missing before",
  UnexpectedEndOfString: "a closing quote is missing in",
  InvalidSymbol: "quotes are missing, or something is stray, at",
};

/** Editors leave comments, curly quotes and odd spaces behind. Every line stays in its place. */
export function plainJson(text: string): string {
  return text.replace(TOKEN, (token: string, string?: string, curly?: string, single?: string) => {
    const content = curly ?? single;
    return string ?? (content === undefined ? ` ${token.replace(/.+/g, "")}` : JSON.stringify(content));
  });
}

/** Parses the result of `plainJson`, with a note for each key that is given twice. */
export function parseDeckJson(text: string): Result<{ value: unknown; notes: string[] }> {
  const notes: string[] = [];
  const open: Set<string>[] = [];
  const lastLine = text.trimEnd().split("\n").length;
  const stop = (line: number, cause: string): never => {
    throw new SyntaxError(`Not valid JSON on line ${Math.min(line + 1, lastLine)}: ${cause}.`);
  };
  const begin = (_offset: number, _length: number, line: number): void => {
    if (open.push(new Set()) > DEEPEST) stop(line, "it is nested too deeply for a deck");
  };
  const end = (): void => void open.pop();

  try {
    visit(
      text,
      {
        onObjectBegin: begin,
        onArrayBegin: begin,
        onObjectEnd: end,
        onArrayEnd: end,
        onObjectProperty(key, _offset, _length, line) {
          const keys = open.at(-1);
          if (keys?.has(key))
            notes.push(`Line ${line + 1}: ${quoted(key)} is given twice, so took the last.`);
          keys?.add(key);
        },
        onError(code, offset, length, line) {
          if (length === 0) stop(line, "it ends too soon");
          const token = text.slice(offset, offset + length).replaceAll('"', "");
          stop(line, `${EXPECTED[printParseErrorCode(code)] ?? "did not expect"} ${quoted(token)}`);
        },
      },
      OPTIONS,
    );
  } catch (error) {
    if (error instanceof SyntaxError) return refuse("malformed", error.message);
    throw error;
  }
  return accept({ value: parse(text, [], OPTIONS), notes });
}
