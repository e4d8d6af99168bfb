import { InvalidArgumentError } from "commander";
import { createReadStream } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { messageOf } from "@/lib/engine/core/parse";
import type { Result } from "@/lib/engine/core/result";

export const EXIT = { ok: 0, invalid: 1, unreadable: 2 } as const;

/** Ends the command with one line on stderr and no stack trace. */
export class InputError extends Error {
  constructor(
    message: string,
    readonly exitCode: number = EXIT.unreadable,
  ) {
    super(message);
  }
}

/** The value, or an `InputError` that says where the refused input came from. */
export function demand<T>(result: Result<T>, source: string): T {
  if (!result.ok) throw new InputError(`${source}: ${result.refusal.message}`);
  return result.value;
}

export interface Streams {
  stdin: NodeJS.ReadableStream & { isTTY?: boolean };
  stdout: NodeJS.WritableStream;
  stderr: NodeJS.WritableStream & { isTTY?: boolean };
}

const FILE_FAULTS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  ENOTDIR: "part of its path is not a folder",
  EEXIST: "part of its path is not a folder",
  EACCES: "permission denied",
  ENOSPC: "the disk is full",
};

function fileFault(verb: string, path: string, error: unknown): InputError {
  const known = FILE_FAULTS[(error as NodeJS.ErrnoException).code ?? ""];
  return new InputError(`Cannot ${verb} ${path}: ${known ?? messageOf(error)}.`);
}

/** Control characters, which a terminal would act on rather than print. */
const CONTROLS = /(?![\t\n])[\p{Cc}\p{Bidi_Control}]/gu;

/** The escapes are JSON's, so JSON output keeps its meaning. */
function printable(text: string): string {
  return text.replace(CONTROLS, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function describeSize(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.round(bytes / 2 ** 10)} KB` : `${Math.round(bytes / 2 ** 20)} MB`;
}

/** A command's streams, files and exit code. */
export class Io {
  exitCode: number = EXIT.ok;

  private outputFault: NodeJS.ErrnoException | null = null;

  constructor(readonly streams: Streams) {
    streams.stdout.on("error", (error) => (this.outputFault ??= error));
    // There is nowhere left to report this.
    streams.stderr.on("error", () => {});
  }

  out(line: string): void {
    if (!this.outputFault) this.streams.stdout.write(`${printable(line)}\n`);
  }

  err(line: string): void {
    this.streams.stderr.write(`${printable(line)}\n`);
  }

  /** Waits for what was written, and throws if it was lost. A reader that left early, as `head` does, is no fault. */
  async flush(): Promise<void> {
    const fault: NodeJS.ErrnoException | null | undefined =
      this.outputFault ?? (await new Promise((resolve) => this.streams.stdout.write("", resolve)));
    this.outputFault ??= fault ?? null;
    if (this.outputFault && this.outputFault.code !== "EPIPE")
      throw fileFault("write", "stdout", this.outputFault);
  }

  /** The lines of stdin, at the pace of stdout's reader and for as long as there is one. */
  async *lines(longest: number): AsyncIterable<string> {
    let rest = "";
    let number = 0;
    for await (const chunk of this.stdinText()) {
      // A closing \r may be half of a line end.
      const lines = (rest + chunk).split(/\r?\n|\r(?!$)/);
      for (const [index, line] of lines.entries()) {
        if (line.length > longest)
          throw new InputError(`Line ${number + 1} is over ${longest} characters long.`);
        if (index === lines.length - 1) rest = line;
        else {
          number++;
          yield line;
        }
      }
      await this.flush();
      if (this.outputFault) return;
    }
    yield rest;
  }

  private async *stdinText(): AsyncIterable<string> {
    try {
      for await (const chunk of this.streams.stdin.setEncoding("utf8")) yield String(chunk);
    } catch (error) {
      throw fileFault("read", "stdin", error);
    }
  }

  /** `-` is stdin. Stops reading as soon as the input is too long. */
  async readBytes(path: string, maxBytes: number): Promise<Uint8Array> {
    const chunks: Buffer[] = [];
    let size = 0;
    try {
      for await (const chunk of path === "-" ? this.streams.stdin : createReadStream(path)) {
        const bytes = Buffer.from(chunk);
        size += bytes.length;
        if (size > maxBytes) throw new Error(`it is over ${describeSize(maxBytes)}`);
        chunks.push(bytes);
      }
    } catch (error) {
      throw fileFault("read", path === "-" ? "stdin" : path, error);
    }
    return Buffer.concat(chunks);
  }

  async writeText(path: string, text: string): Promise<void> {
    try {
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, text);
    } catch (error) {
      throw fileFault("write", path, error);
    }
  }
}

export const JSON_FLAG = ["--json", "print only JSON"] as const;

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export function commaList(text: string): string[] {
  return text.split(",").map((item) => item.trim());
}
