"use client";

import dynamic from "next/dynamic";
import { useMemo, useState, type ReactElement } from "react";
import { useStore } from "zustand";
import { EndScreen, type EndActions } from "@/components/game/EndScreen";
import { GameFrame } from "@/components/game/GameFrame";
import { GameMenu } from "@/components/game/GameMenu";
import { HandOver } from "@/components/resonance/table/HandOver";
import { logLines } from "@/components/resonance/table/log-lines";
import { Standings } from "@/components/resonance/table/Standings";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { Loading } from "@/components/ui/Placeholder";
import { at } from "@/lib/engine/core/list";
import { describeMatchEvent } from "@/lib/engine/resonance/dual/log";
import { forfeitGame } from "@/lib/engine/resonance/dual/match";
import type { DualTypes, DualView } from "@/lib/engine/resonance/dual/types";
import type { GameStore } from "@/lib/stores/game-store";
import { Declare } from "./Declare";
import { MatchResults } from "./MatchResults";
import { MatchTable } from "./MatchTable";
import { Versus } from "./Versus";

const DeckBench = dynamic(() => import("./DeckBench").then((file) => file.DeckBench), {
  loading: () => <Loading label="Laying out the cards" />,
});

interface DualScreenProps {
  game: GameStore<DualTypes>;
  /** Left out when there is nothing to do after the match, as in a replay. */
  end?: EndActions;
}

function titleOf({ stage, results }: DualView): string {
  const next = `Game ${results.length + 1}`;
  return {
    declare: "Declare",
    build: "Secret build",
    play: next,
    sideboard: "Sideboard",
    over: "Match over",
  }[stage];
}

/** A Dual Tesseract match: declaring, building, and up to three games with sideboarding between them. */
export function DualScreen({ game: match, end }: DualScreenProps): ReactElement {
  const { view, prompt, cue, log, players, seats, handOverTo, deadline, submit, setViewer } = useStore(match);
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
  const asked = prompt && !("from" in prompt) ? prompt : null;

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
        <div
          data-fills-screen
          className="absolute inset-0 mx-auto flex max-w-[110rem] flex-col gap-2 p-2 lg:gap-3 lg:p-4"
        >
          <header className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-4 gap-y-1 landscape:grid-cols-[minmax(0,1fr)_minmax(0,1.2fr)_auto]">
            <div className="leading-tight">
              <h2 className="font-display text-xl font-bold tracking-wider uppercase lg:text-2xl">
                {titleOf(view)}
              </h2>
              <p className="text-xs text-muted lg:text-sm">{asked?.text}</p>
            </div>
            <div className="portrait:order-last portrait:col-span-2">
              {asked && <Versus view={view} players={players} />}
            </div>
            {menu}
          </header>
          {asked?.kind === "declare" && <Declare view={view} prompt={asked} onSubmit={submit} />}
          {asked && asked.kind !== "declare" && (
            <DeckBench
              key={`${viewer}/${asked.id}`}
              matchId={end?.recordId ?? ""}
              view={view}
              deadline={deadline}
              onSubmit={submit}
            />
          )}
          {!asked && (
            <div className="m-auto w-full max-w-xl">
              <Versus large view={view} players={players} />
            </div>
          )}
        </div>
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
        <EndScreen game={match} {...end}>
          <MatchResults view={view} players={players} />
        </EndScreen>
      )}
    </GameFrame>
  );
}
