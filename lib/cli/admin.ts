import type { Command } from "commander";
import { messageOf } from "@/lib/engine/core/parse";
import { counted } from "@/lib/engine/core/words";
import type { AdminCommand, AdminResult, PilotStatus, Report } from "@/lib/server/admin/commands";
import type { App } from "@/lib/server/serve";
import { databaseSettings, dataOption } from "./database";
import { EXIT, InputError, JSON_FLAG, wholeNumber, type Io } from "./io";

const PILOT = ["<pilot>", "a name or an id"] as const;
const PILOT_COMMANDS = {
  silence: "stop a pilot from chatting, challenging and changing their name",
  unsilence: "undo a silence",
  ban: "shut a pilot out, and take them off the ladders",
  unban: "undo a ban",
  "recovery-code": "issue a code that sets a new password, in place of the pilot's own code",
} as const;

function describeStatus({ isSilenced, isBanned }: PilotStatus): string {
  return [isBanned && "banned", isSilenced && "silenced"].filter(Boolean).join(" and ");
}

function describeReport({ id, pilot, name, line, reporter, createdAt, isOpen }: Report): string[] {
  const notes = [`id ${pilot.id}`, describeStatus(pilot), !isOpen && "report closed"]
    .filter(Boolean)
    .join(", ");
  const when = `${createdAt.slice(0, 16).replace("T", " ")} UTC`;
  return [
    `${id}. ${pilot.name} (${notes}), reported by ${reporter} at ${when}`,
    line === null ? `   name: ${name}` : `   said: ${line}`,
  ];
}

function describe(result: AdminResult): string[] {
  if ("reports" in result) {
    return result.reports.length > 0 ? result.reports.flatMap(describeReport) : ["There are no reports."];
  }
  if ("pilots" in result) {
    const lines = result.pilots.map((pilot) => `${pilot.name} (id ${pilot.id}) is ${describeStatus(pilot)}.`);
    return lines.length > 0 ? lines : ["Nobody is silenced or banned."];
  }
  if ("dismissed" in result) return [`Report ${result.dismissed} is closed.`];
  const { pilot } = result;
  if ("recoveryCode" in result) {
    return [
      result.recoveryCode,
      `Give this to ${pilot.name} alone. It works once, under Sign in, Lost your password?`,
    ];
  }
  const status = describeStatus(pilot) || "neither silenced nor banned";
  const closed = result.closedReports > 0 ? ` ${counted(result.closedReports, "report")} closed.` : "";
  return [`Pilot ${pilot.id} is called ${pilot.name}, and is ${status}.${closed}`];
}

/** Made on `program` itself, so that the commands under it inherit its way of reporting errors. */
export function addAdminCommand(program: Command, io: Io, app: App): void {
  const admin = program
    .command("admin")
    .description("moderate online play, whether or not the server is running")
    .configureHelp({ showGlobalOptions: true })
    .addOption(dataOption())
    .option(...JSON_FLAG);

  async function run(command: AdminCommand): Promise<void> {
    const { data, json } = admin.opts<{ data: string; json?: boolean }>();
    const settings = databaseSettings(data);
    // Loaded here, so that the other commands start without it.
    const { runCommand } = await import("@/lib/server/admin/run");
    const result = await runCommand(app.folder, settings, command).catch((error: NodeJS.ErrnoException) => {
      throw new InputError(messageOf(error), error.code === "malformed" ? EXIT.unreadable : EXIT.invalid);
    });
    for (const line of json ? [JSON.stringify(result)] : describe(result)) io.out(line);
  }

  admin
    .command("reports")
    .description("list the open reports, oldest first")
    .option("--all", "closed ones too", false)
    .action(({ all }: { all: boolean }) => run({ type: "reports", all }));
  admin
    .command("dismiss")
    .description("close a report, and do nothing about it")
    .argument("<report>", "its number", wholeNumber(1, 2 ** 31 - 1))
    .action((report: number) => run({ type: "dismiss", report }));
  admin
    .command("rename")
    .description("change a pilot's name, in their past games too")
    .argument(...PILOT)
    .argument("<name>", "the new name, which they then sign in with")
    .action((pilot: string, name: string) => run({ type: "rename", pilot, name }));
  for (const type of Object.keys(PILOT_COMMANDS) as (keyof typeof PILOT_COMMANDS)[]) {
    admin
      .command(type)
      .description(PILOT_COMMANDS[type])
      .argument(...PILOT)
      .action((pilot: string) => run({ type, pilot }));
  }
  admin
    .command("sanctions")
    .description("list who is silenced or banned")
    .action(() => run({ type: "sanctions" }));
}
