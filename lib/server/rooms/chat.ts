import type { NamedPilot } from "@/lib/protocol/online/pilot";
import type { CommonNotice, CommonRequest } from "@/lib/protocol/online/socket";
import { checkNotSilenced } from "../accounts/pilots";
import { blockersOf, fileReport, readBlocks } from "../moderation";
import { Refused } from "../refused";
import type { Services } from "../services";

type Line = Extract<CommonNotice, { type: "chat" }>;
type Report = Extract<CommonRequest, { type: "report" }>;

/** More than a screen keeps, so that any line on show can be reported. */
const MAX_LINES = 200;
const LINES_RECALLED = 50;

/** One room's chat. Silences and blocks are read for each line, so they hold at once in every process. */
export class Chat {
  private lines: Line[] = [];

  constructor(private readonly services: Services) {}

  /** Resolves to the line, and the ids of the pilots who must not be sent it. */
  async say({ id, name }: NamedPilot, text: string): Promise<{ line: Line; hiddenFrom: Set<string> }> {
    const { db, chatRate } = this.services;
    await chatRate.spend(id);
    await checkNotSilenced(db, id);
    const saidAt = Math.max(Date.now(), (this.lines.at(-1)?.saidAt ?? 0) + 1);
    const line: Line = { type: "chat", from: { id, name }, text, saidAt };
    const hiddenFrom = await blockersOf(db, id);
    this.lines = [...this.lines, line].slice(-MAX_LINES);
    return { line, hiddenFrom };
  }

  get isEmpty(): boolean {
    return this.lines.length === 0;
  }

  /** The latest lines, for someone who was not here for them. */
  async recall(pilotId: string): Promise<Line[]> {
    if (this.isEmpty) return [];
    const { blocked } = await readBlocks(this.services.db, pilotId);
    return this.lines.filter(({ from }) => !blocked.some(({ id }) => id === from.id)).slice(-LINES_RECALLED);
  }

  /** A line must be one that this room carried, so that nobody can put words in another's mouth. */
  async report(reporter: NamedPilot, { pilot, line }: Report): Promise<void> {
    await this.services.chatRate.spend(reporter.id);
    if (line !== undefined && !this.lines.some(({ from, text }) => from.id === pilot && text === line)) {
      throw new Refused("no-line", "The server no longer has that line. You can still report the name.");
    }
    await fileReport(this.services.db, reporter.id, pilot, line ?? null);
  }
}
