"use client";

import { useMemo, type ReactElement } from "react";
import { useStore } from "zustand";
import { EndScreen, type EndActions } from "@/components/game/EndScreen";
import { GameFrame, type GameScreen } from "@/components/game/GameFrame";
import type { LogLine } from "@/components/game/GameLog";
import { GameMenu } from "@/components/game/GameMenu";
import { HintButton } from "@/components/game/HintButton";
import { LastWord } from "@/components/game/rivals/Speech";
import { at } from "@/lib/engine/core/list";
import { counted } from "@/lib/engine/core/words";
import { describeEvent } from "@/lib/engine/resonance/log";
import { resonanceRules } from "@/lib/engine/resonance/rules";
import type { ResonanceTypes } from "@/lib/engine/resonance/types";
import { RIVAL_SEAT } from "@/lib/rivals/character";
import { ladderRival } from "@/lib/rivals/resonance/ladder";
import type { GameState, GameStore } from "@/lib/stores/game-store";
import { resonancePresenter } from "@/lib/stores/resonance/presenter";
import { logLines } from "./log-lines";
import { HandOver } from "./seats/HandOver";
import { Standings } from "./seats/Standings";
import { bestScoredBy, FormationArt } from "./show/FormationArt";
import { Table } from "./Table";
import { useTableModel } from "./table-model";

interface TableScreenProps {
  game: GameStore<ResonanceTypes>;
  /** Left out when there is nothing to do after the game, as in a replay. */
  end?: EndActions;
}

export function useGameLines({ log, players, view: { viewer } }: GameState<ResonanceTypes>): LogLine[] {
  return useMemo(() => {
    const names = players.map(({ name }) => name);
    return logLines(log, (event) => describeEvent(event, names, viewer), viewer);
  }, [log, players, viewer]);
}

/** One game of Quantum Resonance, from the deal to the end screen. */
export function TableScreen({ game, end }: TableScreenProps): ReactElement {
  const state = useStore(game);
  const { view, players, seats, log, handOverTo, setViewer, skipToEnd } = state;
  const onlyNpcsLeft =
    seats.length > 0 &&
    !view.outcome &&
    view.seats.every(({ conceded }, seat) => conceded || at(players, seat).skill);
  const model = useTableModel({ ...state, skipToResult: onlyNpcsLeft ? skipToEnd : undefined });
  const lines = useGameLines(state);
  const rival = ladderRival(players[RIVAL_SEAT]?.character);

  return (
    <GameFrame game={game} title="Quantum Resonance">
      {handOverTo === null ? (
        <Table
          model={model}
          lines={lines}
          menu={<GameMenu game={game} lines={lines} />}
          hint={<HintButton game={game} onHint={model.suggest} />}
        />
      ) : (
        <HandOver name={at(players, handOverTo).name} lines={lines} onReady={() => setViewer(handOverTo)}>
          <Standings view={view} players={players} />
        </HandOver>
      )}
      {end && (
        <EndScreen game={game} {...end} art={(seat) => <FormationArt cards={bestScoredBy(log, seat)} />}>
          {rival && view.outcome && (
            <LastWord character={rival} name={rival.name} outcome={view.outcome} className="mb-3 low:mb-2" />
          )}
          <p className="mb-4 text-center text-muted low:mb-2">After {counted(view.round, "round")}</p>
          <Standings view={view} players={players} log={log} />
        </EndScreen>
      )}
    </GameFrame>
  );
}

export const resonanceScreen: GameScreen<ResonanceTypes> = {
  rules: resonanceRules,
  presenter: resonancePresenter,
  render: (game, end) => <TableScreen game={game} end={end} />,
};
