import { createReadStream } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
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

/** A command's whole contact with the outside. */
export class Io {
  exitCode: number = EXIT.ok;

  constructor(readonly streams: Streams) {}

  out(line: string): void {
    this.streams.stdout.write(`${line}\n`);
  }

  err(line: string): void {
    this.streams.stderr.write(`${line}\n`);
  }

  lines(): AsyncIterable<string> {
    return createInterface({ input: this.streams.stdin, crlfDelay: Infinity });
  }

  /** `-` is stdin. Stops reading as soon as the input is too long. */
  async readBytes(path: string, maxBytes: number): Promise<Uint8Array> {
    const chunks: Buffer[] = [];
    let size = 0;
    try {
      for await (const chunk of path === "-" ? this.streams.stdin : createReadStream(path)) {
        const bytes = Buffer.from(chunk);
        size += bytes.length;
        if (size > maxBytes) throw new Error(`it is over ${Math.round(maxBytes / 1024)} KB`);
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
