import type { ReactElement, ReactNode } from "react";
import { Tip } from "@/components/ui/Tip";
import type { Relic } from "@/lib/engine/resonance/trial/terms";
import { describeRelic } from "@/lib/engine/resonance/trial/text";

interface FindProps {
  name: string;
  note: ReactNode;
  /** For a note that brings its own frame. */
  bare?: boolean;
  children: ReactNode;
}

/** A list item: the picture of something discovered, which opens its text. */
export function Find({ name, note, bare, children }: FindProps): ReactElement {
  return (
    <li>
      <Tip openOnTap bare={bare} content={note}>
        <button
          type="button"
          aria-label={name}
          className="block size-full cursor-help transition hover:scale-105"
        >
          {children}
        </button>
      </Tip>
    </li>
  );
}

export function Note({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <p>
      <b className="block font-display text-base">{name}</b>
      {children}
    </p>
  );
}

export function RelicNote({ relic }: { relic: Relic }): ReactElement {
  return <Note name={relic.name}>{describeRelic(relic)}</Note>;
}
