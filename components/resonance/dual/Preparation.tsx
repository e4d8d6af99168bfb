import type { ReactElement, ReactNode } from "react";
import { useStore } from "zustand";
import { at } from "@/lib/engine/core/list";
import type { DualTypes, DualView } from "@/lib/engine/resonance/dual/types";
import type { GameStore } from "@/lib/stores/game-store";
import { DeckBench } from "./DeckBench";
import { Declare } from "./Declare";
import { Versus } from "./Versus";

interface PreparationProps {
  match: GameStore<DualTypes>;
  matchId: string;
  menu: ReactNode;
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

/** The steps away from the table: declaring, building and sideboarding. */
export function Preparation({ match, matchId, menu }: PreparationProps): ReactElement {
  const { view, prompt, players, seats, deadline, submit } = useStore(match);
  const asked = prompt && !("from" in prompt) ? prompt : null;
  const owner = asked && seats.length > 1 && view.viewer !== null ? at(players, view.viewer).name : null;
  return (
    <div
      data-fills-screen
      className="absolute inset-0 mx-auto flex max-w-[110rem] flex-col gap-2 p-2 lg:gap-3 lg:p-4"
    >
      <header className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-4 gap-y-1 landscape:grid-cols-[minmax(0,1fr)_minmax(0,1.2fr)_auto]">
        <div className="leading-tight portrait:contents">
          <h2 className="font-display text-xl max-[22rem]:text-base font-bold tracking-wider uppercase lg:text-2xl">
            {owner && (
              <span className="text-accent max-sm:block max-sm:truncate max-sm:text-sm">{owner}: </span>
            )}
            {titleOf(view)}
          </h2>
          <p className="text-xs text-muted lg:text-sm portrait:order-1 portrait:col-span-2">{asked?.text}</p>
        </div>
        <div className="portrait:order-last portrait:col-span-2">
          {asked && <Versus view={view} players={players} />}
        </div>
        {menu}
      </header>
      {asked?.kind === "declare" && <Declare view={view} prompt={asked} onSubmit={submit} />}
      {asked && asked.kind !== "declare" && (
        <DeckBench
          key={`${view.viewer}/${asked.id}`}
          matchId={matchId}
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
  );
}
