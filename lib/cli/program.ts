import { Command, CommanderError } from "commander";
import type { App } from "@/lib/server/serve";
import manifest from "@/package.json";
import { cardsCommand } from "./cards";
import { decksCommand } from "./decks";
import { EXIT, InputError, Io, type Streams } from "./io";
import { replayCommand } from "./replay";
import { scoreCommand } from "./score";
import { serveCommand } from "./serve";
import { simulateCommand } from "./simulate";
import { validateCommand } from "./validate";

const PROGRAM_FLAGS = ["-h", "--help", "-V", "--version"];

function oneLine(text: string): string {
  return text.trim().replace(/\s*[\r\n]+\s*/g, " ");
}

/** Resolves to the exit code. */
export async function runCli(args: readonly string[], streams: Streams, app: App): Promise<number> {
  const io = new Io(streams);
  const program = new Command(manifest.name)
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => streams.stdout.write(text),
      writeErr: (text) => streams.stderr.write(text),
      outputError: (text) => io.err(oneLine(text)),
    });
  const tools = [scoreCommand, validateCommand, simulateCommand, replayCommand, cardsCommand, decksCommand];
  for (const command of [serveCommand(io, app), ...tools.map((create) => create(io))]) {
    program.addCommand(command.copyInheritedSettings(program));
  }

  // Commander's own default command would take a mistyped command's name for an argument.
  const [first = "--"] = args;
  const serves = first.startsWith("-") && !PROGRAM_FLAGS.includes(first);
  try {
    await program.parseAsync(serves ? ["serve", ...args] : args, { from: "user" });
    return io.exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.unreadable;
    if (!(error instanceof InputError)) throw error;
    io.err(oneLine(error.message));
    return error.exitCode;
  }
}
