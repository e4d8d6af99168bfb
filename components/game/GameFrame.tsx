"use client";

import clsx from "clsx";
import { useEffect, type ReactElement, type ReactNode } from "react";
import { useStore } from "zustand";
import type { GameTypes, Rules } from "@/lib/engine/core/contract";
import type { GameStore, Presenter } from "@/lib/stores/game-store";
import type { EndActions } from "./EndScreen";

/** All it takes to show one rule set's games on a page that does not know which it will get. */
export interface GameScreen<G extends GameTypes = GameTypes> {
  rules: Rules<G>;
  presenter: Presenter<G>;
  /** With no `end`, there is no end screen, as in a replay. */
  render(game: GameStore<G>, end?: EndActions): ReactElement;
}

interface GameFrameProps<G extends GameTypes> {
  game: GameStore<G>;
  title: string;
  className?: string;
  children: ReactNode;
}

const CONTROLS = "button, a, input, select, [role=dialog]";

/** Fills the window without scrolling. A click on anything but a control, or Escape, skips playback. */
export function GameFrame<G extends GameTypes>({
  game,
  title,
  className,
  children,
}: GameFrameProps<G>): ReactElement {
  const skip = useStore(game, (state) => state.skip);
  const playing = useStore(game, (state) => state.playing);
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent): void => {
      if (key === "Escape") skip();
    };
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, [skip]);

  return (
    <main
      data-playing={playing}
      className={clsx(
        "starfield relative h-(--frame-height,100dvh) w-full overflow-clip select-none",
        className,
      )}
      onPointerDown={({ target }) => {
        if (target instanceof Element && !target.closest(CONTROLS)) skip();
      }}
    >
      <h1 className="sr-only">{title}</h1>
      {children}
    </main>
  );
}
