import type { ReactElement } from "react";
import { portraitFile } from "@/lib/rivals/character";

/** A character's square picture. It is decoration: name them beside it. */
export function Portrait({ id, className }: { id: string; className?: string }): ReactElement {
  return (
    <img
      src={`/faces/${portraitFile(id)}`}
      alt=""
      width={240}
      height={240}
      draggable={false}
      className={className}
    />
  );
}
