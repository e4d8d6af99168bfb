"use client";

import { useMemo, useState, type ReactElement } from "react";
import { useStore } from "zustand";
import { EndScreen, type EndActions } from "@/components/game/EndScreen";
import { GameFrame, type GameScreen } from "@/components/game/GameFrame";
import { GameMenu } from "@/components/game/GameMenu";
import { logLines } from "@/components/resonance/table/log-lines";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { onDemand } from "@/components/ui/on-demand";
import { Loading } from "@/components/ui/Placeholder";
import { at } from "@/lib/engine/core/list";
import { describeMatchEvent } from "@/lib/engine/resonance/dual/log";
import { forfeitGame } from "@/lib/engine/resonance/dual/match";
import { dualRules } from "@/lib/engine/resonance/dual/rules";
import type { DualTypes } from "@/lib/engine/resonance/dual/types";
import type { GameStore } from "@/lib/stores/game-store";
import { dualPresenter } from "@/lib/stores/resonance/presenter";
import { HandOver } from "../table/seats/HandOver";
import { Standings } from "../table/seats/Standings";
import { bestScoredBy, FormationArt } from "../table/show/FormationArt";
import { MatchResults } from "./Versus";

const loading = (): ReactElement => <Loading label="Laying out the cards" />;
const Preparation = onDemand(async () => (await import("./Preparation")).Preparation, { loading });
const MatchTable = onDemand(async () => (await import("./MatchTable")).MatchTable, { loading });

interface DualScreenProps {
  game: GameStore<DualTypes>;
  /** Left out when there is nothing to do after the match, as in a replay. */
  end?: EndActions;
}

/** A Dual Tesseract match: declaring, building, and up to three games with sideboarding between them. */
export function DualScreen({ game: match, end }: DualScreenProps): ReactElement {
  const { view, cue, log, players, seats, handOverTo, setViewer } = useStore(match);
  const { game, stage, viewer, results } = view;
  const [resultsSeen, setResultsSeen] = useState(0);
  const lines = useMemo(() => {
    const names = players.map(({ name }) => name);
    return logLines(log, (event) => describeMatchEvent(event, names, viewer), viewer);
  }, [log, players, viewer]);

  // Between people, the hand-over screen gives the result instead.
  const showingResult = stage === "sideboard" && seats.length === 1 && resultsSeen < results.length;
  const atTable =
    (stage === "play" && cue?.event.type !== "game-opened") || stage === "over" || showingResult;
  const forfeit = stage === "play" ? forfeitGame(view) : undefined;
  const menu = <GameMenu game={match} lines={lines} forfeit={forfeit} />;

  return (
    <GameFrame game={match} title="Dual Tesseract">
      {handOverTo !== null ? (
        <HandOver name={at(players, handOverTo).name} lines={lines} onReady={() => setViewer(handOverTo)}>
          {game && stage === "play" ? (
            <Standings view={game} players={players} />
          ) : (
            <MatchResults view={view} players={players} />
          )}
        </HandOver>
      ) : game && atTable ? (
        <MatchTable key={game.gameNumber} match={match} game={game} lines={lines} menu={menu} />
      ) : (
        <Preparation match={match} matchId={end?.recordId ?? ""} menu={menu} />
      )}
      {showingResult && (
        <Dialog
          title={`Game ${results.length} is over`}
          footer={
            <Button tone="primary" onClick={() => setResultsSeen(results.length)}>
              Open the sideboard
            </Button>
          }
        >
          <MatchResults view={view} players={players} />
          <p className="mt-2 text-sm text-muted">The loser starts the next game.</p>
        </Dialog>
      )}
      {end && (
        <EndScreen
          game={match}
          {...end}
          art={(seat) => <FormationArt cards={bestScoredBy(match.getState().log, seat)} />}
        >
          <MatchResults view={view} players={players} />
        </EndScreen>
      )}
    </GameFrame>
  );
}

export const dualScreen: GameScreen<DualTypes> = {
  rules: dualRules,
  presenter: dualPresenter,
  render: (game, end) => <DualScreen game={game} end={end} />,
};
