"use client";

import clsx from "clsx";
import { Flag, House, ScrollText, Settings } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ReactElement, type ReactNode } from "react";
import { useStore } from "zustand";
import { SettingsDialog } from "@/components/shell/SettingsDialog";
import { Button, IconButton } from "@/components/ui/Button";
import { ConfirmDialog, Dialog } from "@/components/ui/Dialog";
import { CONCEDE, type Concede, type GameTypes } from "@/lib/engine/core/contract";
import type { GameStore } from "@/lib/stores/game-store";
import { GameLog, LogAnnouncer, type LogLine } from "./GameLog";

interface GameMenuProps<G extends GameTypes> {
  game: GameStore<G>;
  lines: readonly LogLine[];
  /** In a match: the action that gives up only the running game. */
  forfeit?: G["action"];
  /** Whether giving up ends a run. */
  isRun?: boolean;
  className?: string;
  /** One more control. */
  children?: ReactNode;
}

/** An upright phone shows the menu in the corner of a lesson, which has room only for Home and Settings. */
const SPARE = "portrait:in-data-[coached=true]:hidden";

/** The controls that every game screen has: home, the log, settings and surrender. */
export function GameMenu<G extends GameTypes>(props: GameMenuProps<G>): ReactElement {
  const { game, lines, forfeit, isRun, className, children } = props;
  const router = useRouter();
  const [open, setOpen] = useState<"log" | "settings" | "surrender" | null>(null);
  const canSurrender = useStore(
    game,
    ({ view, seats, outcome }) => !outcome && view.viewer !== null && seats.includes(view.viewer),
  );
  const close = (): void => setOpen(null);
  const giveUp = (action: G["action"] | Concede): void => {
    close();
    void game.getState().surrender(action);
  };

  return (
    <div className={clsx("flex", className)}>
      <IconButton icon={House} label="Home" onClick={() => router.push("/")} />
      <IconButton icon={ScrollText} label="Open the log" className={SPARE} onClick={() => setOpen("log")} />
      <IconButton icon={Settings} label="Settings" onClick={() => setOpen("settings")} />
      {canSurrender && (
        <IconButton icon={Flag} label="Surrender" className={SPARE} onClick={() => setOpen("surrender")} />
      )}
      {children && <div className={clsx("flex", SPARE)}>{children}</div>}
      <LogAnnouncer lines={lines} />
      {open === "log" && (
        <Dialog title="Log" onClose={close}>
          <GameLog lines={lines} className="h-[55dvh]" />
        </Dialog>
      )}
      {open === "settings" && <SettingsDialog onClose={close} />}
      {open === "surrender" && (
        <ConfirmDialog
          title="Surrender?"
          confirmLabel="Surrender"
          onConfirm={() => giveUp(CONCEDE)}
          onClose={close}
        >
          <p>
            {isRun
              ? "This ends the whole run."
              : forfeit
                ? "This gives up the whole match."
                : "This counts as a loss."}
          </p>
          {forfeit && <Button onClick={() => giveUp(forfeit)}>Give up this game only</Button>}
        </ConfirmDialog>
      )}
    </div>
  );
}
