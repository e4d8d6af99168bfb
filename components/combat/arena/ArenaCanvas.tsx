"use client";

import type { ComponentProps, ReactElement } from "react";
import { SpaceCanvas } from "@/components/space/SpaceCanvas";
import { CombatArena, type CombatArenaProps } from "../CombatArena";

type ArenaCanvasProps = CombatArenaProps & Omit<ComponentProps<typeof SpaceCanvas>, "children">;

/** The entry to all that needs three.js, so that it loads only when 3D is on. */
export default function ArenaCanvas({ onSlow, onContextLost, ...arena }: ArenaCanvasProps): ReactElement {
  return (
    <SpaceCanvas quality={arena.quality} onSlow={onSlow} onContextLost={onContextLost}>
      <CombatArena {...arena} />
    </SpaceCanvas>
  );
}
