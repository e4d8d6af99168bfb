import clsx from "clsx";
import { useEffect, useState, type ReactElement } from "react";
import type { Outcome } from "@/lib/engine/core/contract";
import { RIVAL_SEAT, type Character } from "@/lib/rivals/character";
import { Portrait } from "./Portrait";

/** Which line a game's position calls for, if any. */
export type Mood = "enters" | "rages" | null;

const SPEECH_MS = 4500;

/** Says each line once, under its positioned parent. Presses pass through it. */
export function Speech({
  character,
  mood,
  className,
}: {
  character: Character;
  mood: Mood;
  className?: string;
}): ReactElement {
  const [said, setSaid] = useState<Mood[]>([null]);
  const [saying, setSaying] = useState<Mood>(null);
  if (!said.includes(mood)) {
    setSaid([...said, mood]);
    setSaying(mood);
  }
  useEffect(() => {
    const timer = setTimeout(() => setSaying(null), SPEECH_MS);
    return () => clearTimeout(timer);
  }, [saying]);
  return (
    <div
      aria-live="polite"
      className={clsx("pointer-events-none absolute inset-x-0 top-full z-30 my-1", className)}
    >
      {saying && (
        <p
          key={saying}
          className="flex w-fit animate-rise items-center gap-2 rounded-xl bg-ink py-1 pr-3 pl-1 text-sm leading-tight font-medium text-void shadow-lg shadow-void low:text-xs"
        >
          <Portrait id={character.id} className="size-8 shrink-0 rounded-lg low:size-6" />“
          {character.lines[saying]}”
        </p>
      )}
    </div>
  );
}

interface LastWordProps {
  character: Character;
  name: string;
  outcome: Outcome;
  className?: string;
}

/** What the opponent says of the result. A draw leaves them speechless. */
export function LastWord({
  character: { id, lines },
  name,
  outcome: { winner },
  className,
}: LastWordProps): ReactElement | null {
  if (winner === null) return null;
  return (
    <figure className={clsx("mx-auto flex w-fit items-center gap-3 short:hidden", className)}>
      <Portrait id={id} className="size-16 shrink-0 rounded-xl border border-line low:size-10" />
      <figcaption className="leading-snug low:text-sm low:leading-tight">
        <span className="eyebrow block low:sr-only">{name}</span>
        <i>“{winner === RIVAL_SEAT ? lines.wins : lines.falls}”</i>
      </figcaption>
    </figure>
  );
}
