import type { ComponentProps, ReactElement } from "react";
import { portraitFile } from "@/lib/rivals/character";

/** A character's square picture. It is decoration: name them beside it. */
export function Portrait({
  id,
  ...image
}: { id: string } & Pick<ComponentProps<"img">, "className" | "loading">): ReactElement {
  return (
    <img src={`/faces/${portraitFile(id)}`} alt="" width={240} height={240} draggable={false} {...image} />
  );
}
