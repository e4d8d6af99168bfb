"use client";

import type { ReactElement, ReactNode } from "react";
import { useStore } from "zustand";
import { EndScreen as ResultDialog, type EndActions } from "@/components/game/EndScreen";
import { ShipArt } from "@/components/game/moment/scenes";
import { LastWord } from "@/components/game/rivals/Speech";
import { describeEvent } from "@/lib/engine/combat/log";
import { damageDealt, damageTaken, ofSeat } from "@/lib/engine/combat/ship-state";
import { at } from "@/lib/engine/core/list";
import { RIVAL_SEAT } from "@/lib/rivals/character";
import { combatCharacter } from "@/lib/rivals/combat/cast";
import type { Duel } from "./hud/duel-context";

interface EndScreenProps extends EndActions {
  game: Duel;
  /** What the duel paid, or why it paid nothing. */
  children?: ReactNode;
}

/** Victory, defeat or a draw, with the duel's figures. */
export function EndScreen({ children, ...dialog }: EndScreenProps): ReactElement {
  return (
    <ResultDialog
      {...dialog}
      art={(seat) => <ShipArt ship={ofSeat(dialog.game.getState().view.ships, seat).ship} />}
    >
      <div className="grid items-center gap-4 low:gap-2 short:has-[section]:grid-cols-[13rem_1fr]">
        <div className="space-y-4 low:space-y-2">
          <Summary game={dialog.game} />
        </div>
        {children && <div className="space-y-4 low:space-y-2">{children}</div>}
      </div>
    </ResultDialog>
  );
}

function Summary({ game }: { game: Duel }): ReactElement | null {
  const { view, log, players, outcome } = useStore(game);
  if (!outcome) return null;
  const { viewer, ships } = view;
  const seat = viewer ?? 0;
  const figures = {
    Turns: outcome.turns,
    "Damage dealt": damageDealt(log, seat),
    "Damage taken": damageTaken(log, seat),
    "Hull left": ofSeat(ships, seat).hull,
  };
  const character = combatCharacter(players[RIVAL_SEAT]?.character);
  return (
    <>
      {character && <LastWord character={character} name={at(players, RIVAL_SEAT).name} outcome={outcome} />}
      <p className="text-center text-muted low:text-sm">
        {describeEvent(log.findLast(({ type }) => type === "game-over") ?? { type: "game-over", outcome }, {
          viewer,
          names: players.map(({ name }) => name),
        })}
      </p>
      <dl className="grid grid-cols-4 divide-x divide-line text-center">
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name} className="flex flex-col-reverse justify-end px-1">
            <dt className="text-xs text-muted">{name}</dt>
            <dd className="font-display text-2xl font-bold low:text-lg">{figure}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
