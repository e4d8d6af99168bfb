import type { Scheme } from "@/components/space/kit/finish";
import type { ZoneId } from "@/components/space/pictures";
import type { CombatEvent, CombatView } from "@/lib/engine/combat/types";
import type { Seat } from "@/lib/engine/core/contract";
import type { Cue } from "@/lib/stores/playback";
import type { BossLook } from "@/lib/visuals/bosses";
import type { ArenaLayout } from "./layout";

/** What every way of showing the duel is given. */
export interface SceneProps {
  /** The playback's shown view, which changes at each impact. */
  view: CombatView;
  cue: Cue<CombatEvent> | null;
  nearSeat: Seat;
  zone: ZoneId;
  /** The far ship's own paint in 3D, in place of its class's rival colours. */
  farScheme?: Scheme;
  /** Which of Expedition's hostiles the far ship is. Each has a picture of its own. */
  farHostile?: string;
  /** Set if that hostile is a boss, which also has a model of its own. */
  boss?: BossLook;
  /** Whether a card is open at full size. */
  zoomed: boolean;
  layout: ArenaLayout;
  reducedMotion: boolean;
}

/** A hostile wears the same paint wherever it is seen. */
export function schemeOf({ paint }: { paint: Omit<Scheme, "glass"> }): Scheme {
  return { ...paint, glass: paint.glow };
}
