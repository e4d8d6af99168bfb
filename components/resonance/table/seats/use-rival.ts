import { useCallback } from "react";
import { useLoaded } from "@/components/ui/use-loaded";
import { accept } from "@/lib/engine/core/result";
import type { LadderRival } from "@/lib/rivals/resonance/ladder";

/** The rival who plays a seat. Only a table that has one loads the ladder. */
export function useRival(character: string | undefined): LadderRival | undefined {
  const rival = useLoaded(
    useCallback(
      async () =>
        accept(
          character ? (await import("@/lib/rivals/resonance/ladder")).ladderRival(character) : undefined,
        ),
      [character],
    ),
  );
  return rival?.ok ? rival.value : undefined;
}
