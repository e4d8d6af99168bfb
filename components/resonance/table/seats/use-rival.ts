import { useEffect, useState } from "react";
import type { LadderRival } from "@/lib/rivals/resonance/ladder";
import { untilLoaded } from "@/lib/stores/loading";

/** The rival who plays a seat. Only a table that has one loads the ladder. */
export function useRival(character: string | undefined): LadderRival | undefined {
  const [rival, setRival] = useState<LadderRival>();
  useEffect(() => {
    if (!character) return;
    void untilLoaded(() => import("@/lib/rivals/resonance/ladder")).then(({ ladderRival }) =>
      setRival(ladderRival(character)),
    );
  }, [character]);
  return rival?.id === character ? rival : undefined;
}
