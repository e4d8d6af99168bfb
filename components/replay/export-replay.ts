import { downloadText } from "@/components/ui/files";
import type { GameRecord } from "@/lib/engine/core/record";
import { writeReplayFile } from "@/lib/protocol/replay-file";

export function exportReplay(record: GameRecord): void {
  downloadText(
    `${record.game}-${record.id.replace(/\W/g, "").slice(-8)}.replay.json`,
    writeReplayFile(record),
  );
}
