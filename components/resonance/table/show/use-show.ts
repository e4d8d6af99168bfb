import { useEffect, useEffectEvent, useState } from "react";
import { chordNote } from "@/lib/audio/resonance/chord";
import { beatSound, finaleSound } from "@/lib/audio/resonance/table-sounds";
import { playSound } from "@/lib/audio/synth";
import { range } from "@/lib/engine/core/list";
import type { ResonanceEvent, ResonanceView } from "@/lib/engine/resonance/types";
import type { Cue } from "@/lib/stores/playback";
import { lengthOf, showOf, type Beat, type Scored } from "@/lib/stores/resonance/show";

/** A score as far as it has been counted. */
export interface RunningShow {
  event: Scored;
  /** The beats so far, the one that is firing included. */
  counted: Beat[];
  /** Null once the count is done. */
  beat: Beat | null;
  /** A great score has landed. */
  finale: boolean;
}

/** A card's note rings this long past the end of the count, so that the chord is whole when the score lands. */
const RING_SECONDS = 1.5;

/** Steps through the beats of the score that is cued, and sounds each. */
export function useShow(cue: Cue<ResonanceEvent> | null, view: ResonanceView): RunningShow | null {
  const [reached, setReached] = useState({ key: 0, index: 0 });
  const event = cue?.event.type === "formation-scored" ? cue.event : null;
  const show = event && showOf(event, view);
  const key = event && cue?.key;
  const beats = show?.beats ?? [];
  const leadMs = cue?.leadMs ?? 0;

  const fire = useEffectEvent((index: number): void => {
    if (!key || !event || !show) return;
    setReached({ key, index });
    const beat = show.beats[index];
    if (beat?.kind === "card") playSound(chordNote(event.cards, index, leadMs / 1000 + RING_SECONDS));
    else if (beat) playSound(beatSound(index, beat.kind === "multiplier"));
    else if (show.great) playSound(finaleSound(event.cards));
  });
  const startOf = useEffectEvent(
    (index: number): number => (leadMs * lengthOf(beats.slice(0, index))) / Math.max(1, lengthOf(beats)),
  );
  useEffect(() => {
    if (!key) return;
    const timers = range(beats.length + 1).map((index) => setTimeout(() => fire(index), startOf(index)));
    return () => timers.forEach(clearTimeout);
  }, [key, beats.length]);

  if (!event || !show) return null;
  const index = reached.key === key ? reached.index : 0;
  const beat = show.beats[index] ?? null;
  return { event, counted: show.beats.slice(0, index + 1), beat, finale: show.great && !beat };
}
