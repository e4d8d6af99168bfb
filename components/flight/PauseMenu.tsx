"use client";

import { Gamepad2, Gem, House, Layers, Play, Rocket, Settings } from "lucide-react";
import { type ReactElement, useState } from "react";
import { CardCollection } from "@/components/combat/CardCollection";
import { Purse } from "@/components/combat/collection/PilotSummary";
import { LevelMeter } from "@/components/game/LevelMeter";
import { SettingsDialog } from "@/components/shell/SettingsDialog";
import { Button, LinkButton } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { useVoyage, useVoyageState } from "@/lib/stores/flight/voyage-context";
import { DeckSelect } from "./DeckSelect";
import { ControlsTable } from "./hud/Controls";

export function PauseMenu(): ReactElement {
  const voyage = useVoyage();
  const xp = useVoyageState(({ profile }) => profile.xp);
  const [open, setOpen] = useState<"cards" | "decks" | "settings" | "controls" | null>(null);
  const resume = (): void => voyage.show("flying");
  const back = (): void => setOpen(null);
  return (
    <Dialog title="Paused" size="sm" onClose={resume}>
      <div className="mb-4 grid grid-cols-2 gap-2">
        <Button tone="primary" size="lg" icon={Play} className="col-span-2" onClick={resume}>
          Resume
        </Button>
        <Button icon={Gem} onClick={() => setOpen("cards")}>
          Cards
        </Button>
        <Button icon={Layers} onClick={() => setOpen("decks")}>
          Decks
        </Button>
        <Button icon={Rocket} onClick={() => voyage.show("hangar")}>
          Hangar
        </Button>
        <Button icon={Settings} onClick={() => setOpen("settings")}>
          Settings
        </Button>
        <Button icon={Gamepad2} onClick={() => setOpen("controls")}>
          Controls
        </Button>
        <LinkButton icon={House} href="/">
          Home
        </LinkButton>
      </div>
      <LevelMeter xp={xp} />

      {open === "cards" && (
        <Dialog title="Cards" size="lg" onClose={back} footer={<Purse />}>
          <CardCollection />
        </Dialog>
      )}
      {open === "decks" && (
        <Dialog title="Decks" onClose={back}>
          <DeckSelect />
        </Dialog>
      )}
      {open === "controls" && (
        <Dialog title="Controls" onClose={back}>
          <ControlsTable />
        </Dialog>
      )}
      {open === "settings" && <SettingsDialog onClose={back} />}
    </Dialog>
  );
}
