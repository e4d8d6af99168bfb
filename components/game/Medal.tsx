import clsx from "clsx";
import type { ReactElement } from "react";
import { cardPicture, hostilePicture } from "@/components/space/pictures";
import { Meter } from "@/components/ui/Meter";
import { figure } from "@/lib/engine/core/words";
import { pictureFile } from "@/lib/faces/ascent/files";
import type { Achievement } from "@/lib/progression/achievements";

const PICTURES: Record<Achievement["art"]["kind"], (id: string) => string> = {
  card: cardPicture,
  hostile: hostilePicture,
  relic: (id) => `/faces/${pictureFile("relic", id)}`,
};

/** An achievement, with its picture struck in gold once it is earned. */
export function Medal({ achievement, isNew }: { achievement: Achievement; isNew?: boolean }): ReactElement {
  const { name, text, art, goal, reached, earned } = achievement;
  return (
    <div className="flex min-w-0 items-center gap-3">
      <span
        className={clsx(
          "size-16 shrink-0 rounded-full p-[3px]",
          earned
            ? "bg-[conic-gradient(#fff3c4,#ffc247,#8a5a12,#ffc247,#fff3c4,#b97d1c,#fff3c4)] shadow-[0_0_1.1rem_-0.2rem_#ffc247]"
            : "bg-linear-to-b from-faint/70 to-line",
        )}
      >
        <span className="block size-full overflow-hidden rounded-full bg-raised">
          <img
            src={PICTURES[art.kind](art.id)}
            alt=""
            loading="lazy"
            className={clsx("size-full scale-115 object-cover", !earned && "opacity-60 saturate-30")}
          />
        </span>
      </span>
      <div className="min-w-0 flex-1">
        <p className={clsx("font-display leading-tight font-bold", earned && "text-warn")}>
          {name}
          <span className="sr-only">{earned ? ", earned" : ", not yet earned"}</span>
          {isNew && (
            <span className="ml-2 rounded-full bg-good px-2 py-0.5 align-middle text-[0.65rem] tracking-widest text-void uppercase">
              New
            </span>
          )}
        </p>
        <p className="text-sm leading-snug text-muted">{text}</p>
        {!earned && goal > 1 && (
          <div className="mt-0.5 flex items-center gap-2 text-xs text-muted">
            <Meter label={name} value={reached} max={goal} className="h-1.5 flex-1" />
            {figure(reached)} / {figure(goal)}
          </div>
        )}
      </div>
    </div>
  );
}
