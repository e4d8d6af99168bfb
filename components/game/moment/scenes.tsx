import type { ReactElement, ReactNode } from "react";
import { shipPicture } from "@/components/space/pictures";
import { SOUNDS } from "@/lib/audio/common-sounds";
import { LevelBadge, levelColour } from "../LevelBadge";
import type { Scene } from "./Moment";

/** The end of a game or a run. */
export function endScene(won: boolean, title: string, recordId: string | null, art: ReactNode): Scene {
  return {
    occasion: recordId && `end/${recordId}`,
    mood: won ? "rise" : "fall",
    colour: won ? "var(--color-warn)" : "var(--color-bad)",
    title,
    art,
  };
}

export function levelScene(level: number, caption: string): Scene {
  return {
    occasion: `level/${level}`,
    mood: "rise",
    colour: levelColour(level),
    title: "Level up",
    caption,
    art: <LevelBadge level={level} className="h-[88cqh]" />,
    sound: SOUNDS.fanfare,
  };
}

export function ShipArt({ ship }: { ship: string }): ReactElement {
  return <img src={shipPicture(ship)} alt="" className="size-full scale-125" />;
}
