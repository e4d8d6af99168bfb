"use client";

import { type ReactElement, type ReactNode, useLayoutEffect, useMemo } from "react";
import { type SceneProps, schemeOf } from "@/components/combat/arena/scene-props";
import { CombatScreen } from "@/components/combat/CombatScreen";
import type { Duel } from "@/components/combat/hud/duel-context";
import type { Hostile } from "@/lib/flight/hostiles";
import { useVoyage, useVoyageState } from "@/lib/stores/flight/voyage-context";
import { useShownDuel } from "./shown-duel";

interface SectorDuelProps {
  game: Duel;
  /** The opponent, if it is one of the sector's own. */
  hostile?: Hostile;
  /** The end screen. */
  children?: ReactNode;
}

/** A duel in the sector's own canvas. Flight waits for as long as this is mounted. */
export function SectorDuel({ game, hostile, children }: SectorDuelProps): ReactElement {
  const voyage = useVoyage();
  const zone = useVoyageState(({ readout }) => hostile?.zone ?? readout.zone);
  const farScheme = useMemo(() => hostile && schemeOf(hostile), [hostile]);
  // Of the sector's hostiles, only the bosses have pictures of their own.
  const farHostile = hostile?.boss ? hostile.id : undefined;
  useLayoutEffect(() => voyage.standAside(), [voyage]);
  return <CombatScreen {...{ game, zone, farScheme, farHostile, children }} Picture={ShowInSector} />;
}

function ShowInSector(scene: SceneProps): null {
  useLayoutEffect(() => useShownDuel.setState({ scene }));
  useLayoutEffect(() => () => useShownDuel.setState({ scene: null }), []);
  return null;
}
