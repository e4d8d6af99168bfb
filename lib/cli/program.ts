import { Command, CommanderError } from "commander";
import type { App } from "@/lib/server/serve";
import manifest from "@/package.json";
import { addAdminCommand } from "./admin";
import { cardsCommand } from "./cards";
import { decksCommand, validateCommand } from "./decks";
import { EXIT, InputError, Io, type Streams } from "./io";
import { replayCommand } from "./replay";
import { runCommand } from "./run";
import { scoreCommand } from "./score";
import { serveCommand } from "./serve";
import { simulateCommand } from "./simulate";

const PROGRAM_FLAGS = ["-h", "--help", "-V", "--version"];
const NPM_SCRIPTS = ["start", "dev", "cli"];

function oneLine(text: string): string {
  return text.trim().replace(/\s*[\r\n]+\s*/g, " ");
}

/** Without `--`, which some versions of npm lose in PowerShell, npm takes flags for settings of its own. */
function warnOfLostFlags(io: Io, program: Command, args: readonly string[]): void {
  if (!NPM_SCRIPTS.includes(process.env.npm_lifecycle_event ?? "")) return;
  const lost = program.commands
    .flatMap(({ options }) => options)
    .find(({ long = "" }) => {
      const setting = long.replace(/^--(?:no-)?/, "").replaceAll("-", "_");
      return `npm_config_${setting}` in process.env && !args.includes(long);
    });
  if (lost) io.err(`npm kept ${lost.long} for itself. Put the same arguments after: node scripts/cli.mjs`);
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
  const tools = [
    scoreCommand,
    validateCommand,
    simulateCommand,
    runCommand,
    replayCommand,
    cardsCommand,
    decksCommand,
  ];
  for (const command of [serveCommand(io, app), ...tools.map((create) => create(io))]) {
    program.addCommand(command.copyInheritedSettings(program));
  }
  addAdminCommand(program, io, app);

  warnOfLostFlags(io, program, args);
  // Commander's own default command would take a mistyped command's name for an argument.
  const [first = "--"] = args;
  const serves = first.startsWith("-") && !PROGRAM_FLAGS.includes(first);
  try {
    await program.parseAsync(serves ? ["serve", ...args] : args, { from: "user" }).catch((error: unknown) => {
      if (!(error instanceof CommanderError)) throw error;
      io.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.unreadable;
    });
    await io.flush();
    return io.exitCode;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    io.err(oneLine(error.message));
    return error.exitCode;
  }
}
