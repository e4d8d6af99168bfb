import clsx from "clsx";
import { useMemo, type ReactElement, type ReactNode } from "react";
import { GameLog, type LogLine } from "@/components/game/GameLog";
import { GameMenu } from "@/components/game/GameMenu";
import { describeEvent, type Audience } from "@/lib/engine/combat/log";
import type { CombatEvent } from "@/lib/engine/combat/types";
import { useDuel, useDuelStore } from "./hud/duel-context";
import styles from "./hud/layout.module.css";

function lineOf(event: CombatEvent, audience: Audience): LogLine | [] {
  const text = describeEvent(event, audience);
  if (text === null) return [];
  if (event.type === "turn-start") return { text, tone: "heading" };
  if (event.type === "game-over" || ["coin-flip", "draw", "energy"].includes(event.type)) {
    return { text, tone: "plain" };
  }
  return { text, tone: event.seat === (audience.viewer ?? 0) ? "mine" : "theirs" };
}

/** The running log where there is room for it, and the menu, which opens it anywhere. */
export function BattleLog({ folded, menuItem }: { folded: boolean; menuItem?: ReactNode }): ReactElement {
  const log = useDuel((state) => state.log);
  const players = useDuel((state) => state.players);
  const viewer = useDuel(({ view }) => view.viewer);
  const isRun = useDuel(({ view }) => view.tuning.fight !== undefined);
  const lines = useMemo(() => {
    const names = players.map(({ name }) => name);
    return log.flatMap((event) => lineOf(event, { viewer, names }));
  }, [log, players, viewer]);
  return (
    <>
      <GameMenu game={useDuelStore()} lines={lines} isRun={isRun} className={styles.menu}>
        {menuItem}
      </GameMenu>
      <div className={clsx(styles.log, (folded || lines.length === 0) && "invisible")}>
        <GameLog lines={lines} className="max-h-full" />
      </div>
    </>
  );
}
