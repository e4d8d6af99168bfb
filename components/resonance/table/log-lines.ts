import type { LogLine } from "@/components/game/GameLog";
import type { Seat } from "@/lib/engine/core/contract";
import type { DualEvent } from "@/lib/engine/resonance/dual/types";

export function logLines<Event extends DualEvent>(
  events: readonly Event[],
  describe: (event: Event) => string | null,
  near: Seat | null,
): LogLine[] {
  return events.flatMap((event): LogLine[] => {
    const text = describe(event);
    if (text === null) return [];
    if (event.type === "turn-started") return [{ text: text.replace(/\.$/, ""), tone: "heading" }];
    if (!("seat" in event) || near === null) return [{ text, tone: "plain" }];
    return [{ text, tone: event.seat === near ? "mine" : "theirs" }];
  });
}
