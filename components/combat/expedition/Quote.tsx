import clsx from "clsx";
import type { ReactElement } from "react";
import { Portrait } from "@/components/game/rivals/Portrait";
import { isBoss } from "@/lib/visuals/bosses";

/** A boss's line, beside its face. A replay may bring a boss of its own, which has none. */
export function Quote({
  speaker,
  line,
  className,
}: {
  speaker: string;
  line: string;
  className?: string;
}): ReactElement {
  return (
    <p className={clsx("flex items-center gap-[0.7em] text-left italic", className)}>
      {isBoss(speaker) && (
        <Portrait
          id={speaker}
          className="w-[3em] low:w-[1.6em] shrink-0 rounded-[14%] border border-white/20"
        />
      )}
      “{line}”
    </p>
  );
}
