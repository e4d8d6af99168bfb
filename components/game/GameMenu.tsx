"use client";

import clsx from "clsx";
import { Flag, House, ScrollText } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ReactElement } from "react";
import { useStore } from "zustand";
import { SettingsButton } from "@/components/shell/SettingsButton";
import { IconButton } from "@/components/ui/Button";
import { ConfirmDialog } from "@/components/ui/ConfirmDialog";
import { Dialog } from "@/components/ui/Dialog";
import { CONCEDE, type GameTypes } from "@/lib/engine/core/contract";
import type { GameStore } from "@/lib/stores/game-store";
import { GameLog, LogAnnouncer, type LogLine } from "./GameLog";

interface GameMenuProps<G extends GameTypes> {
  game: GameStore<G>;
  lines: readonly LogLine[];
  className?: string;
}

/** The controls that every game screen has: home, the log, settings and surrender. */
export function GameMenu<G extends GameTypes>({ game, lines, className }: GameMenuProps<G>): ReactElement {
  const router = useRouter();
  const [open, setOpen] = useState<"log" | "surrender" | null>(null);
  const canSurrender = useStore(
    game,
    ({ view, seats, outcome }) => !outcome && view.viewer !== null && seats.includes(view.viewer),
  );
  const close = (): void => setOpen(null);
  const surrender = (): void => {
    const { skip, submit } = game.getState();
    skip();
    void submit(CONCEDE);
  };

  return (
    <div className={clsx("flex", className)}>
      <IconButton icon={House} label="Home" onClick={() => router.push("/")} />
      <IconButton icon={ScrollText} label="Open the log" onClick={() => setOpen("log")} />
      <SettingsButton />
      {canSurrender && <IconButton icon={Flag} label="Surrender" onClick={() => setOpen("surrender")} />}
      <LogAnnouncer lines={lines} />
      {open === "log" && (
        <Dialog title="Log" onClose={close}>
          <GameLog lines={lines} className="h-[55dvh]" />
        </Dialog>
      )}
      {open === "surrender" && (
        <ConfirmDialog title="Surrender?" confirmLabel="Surrender" onConfirm={surrender} onClose={close}>
          <p>This counts as a loss.</p>
        </ConfirmDialog>
      )}
    </div>
  );
}
