import clsx from "clsx";
import { CircleCheck, CircleX, Info, TriangleAlert } from "lucide-react";
import type { ReactElement } from "react";

const KINDS = {
  good: { Icon: CircleCheck, colour: "text-good" },
  problems: { Icon: CircleX, colour: "text-bad" },
  warnings: { Icon: TriangleAlert, colour: "text-warn" },
  notes: { Icon: Info, colour: "text-muted" },
};

type Kind = keyof typeof KINDS;

/** Sentences about a deck, each with an icon for how serious it is. */
export function Remarks(props: Partial<Record<Kind, readonly string[]>>): ReactElement {
  return (
    <ul className="space-y-1 text-[0.8rem] leading-snug wrap-anywhere">
      {Object.entries(KINDS).flatMap(([kind, { Icon, colour }]) =>
        [...new Set(props[kind as Kind])].map((text) => (
          <li key={kind + text} className="flex gap-1.5">
            <Icon aria-hidden className={clsx("mt-px size-4 shrink-0", colour)} />
            {text}
          </li>
        )),
      )}
    </ul>
  );
}
