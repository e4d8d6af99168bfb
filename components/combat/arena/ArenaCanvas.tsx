"use client";

import type { ReactElement } from "react";
import { SpaceCanvas } from "@/components/space/SpaceCanvas";
import type { Canvas3dProps } from "@/components/space/With3d";
import { CombatArena, type CombatArenaProps } from "../CombatArena";

/** The entry to all that needs three.js, so that it loads only when 3D is on. */
export default function ArenaCanvas({
  onSlow,
  onContextLost,
  ...arena
}: CombatArenaProps & Canvas3dProps): ReactElement {
  return (
    <SpaceCanvas quality={arena.quality} onSlow={onSlow} onContextLost={onContextLost}>
      <CombatArena {...arena} />
    </SpaceCanvas>
  );
}
