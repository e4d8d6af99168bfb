"use client";

import { useRouter } from "next/navigation";
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { useStore } from "zustand";
import { expeditionAddress } from "@/components/game/links";
import { LoadingScreen } from "@/components/ui/Placeholder";
import type { Profile } from "@/lib/progression/profile";
import { Voyage } from "@/lib/stores/flight/voyage";
import { useVoyageState, VoyageContext } from "@/lib/stores/flight/voyage-context";
import { useMusic } from "@/lib/stores/music";
import { useProfile } from "@/lib/stores/profile";
import { Dock } from "./dock/Dock";
import { HostileDuel } from "./HostileDuel";
import { Bulletins } from "./hud/Bulletins";
import { FlightHud } from "./hud/FlightHud";
import { Helm } from "./input/helm";
import { useHelm } from "./input/use-helm";
import { PauseMenu } from "./PauseMenu";
import { Viewport } from "./Viewport";

interface FlightScreenProps {
  /** Shown at the bottom left while flying. */
  hud?: ReactNode;
  /** Always mounted. Like `hud`, they may call `useVoyage`. */
  children?: ReactNode;
}

/** The sector, and all that happens in it, over one canvas. */
export function FlightScreen(props: FlightScreenProps): ReactElement {
  const profile = useProfile();
  if (profile) return <Sector {...props} profile={profile} />;
  return <LoadingScreen title="Free Flight" label="Clearing you for launch" />;
}

function Sector({ profile, hud, children }: FlightScreenProps & { profile: Profile }): ReactElement {
  const [voyage] = useState(() => new Voyage(profile));
  const [helm] = useState(() => new Helm());
  useEffect(() => voyage.setProfile(profile), [voyage, profile]);
  useHelm(voyage, helm);
  const router = useRouter();
  const departing = useStore(voyage.store, (state) => state.departing && state.ship);
  useEffect(() => {
    if (departing) router.push(expeditionAddress({ ship: departing }));
  }, [router, departing]);
  return (
    <VoyageContext value={voyage}>
      <div className="starfield relative h-dvh overflow-clip select-none">
        <Viewport />
        <Foreground helm={helm} hud={hud} />
        <Bulletins />
        <HostileDuel />
        {children}
      </div>
    </VoyageContext>
  );
}

function Foreground({ helm, hud }: { helm: Helm; hud: ReactNode }): ReactElement | null {
  const mode = useVoyageState((state) => state.mode);
  const duelling = useVoyageState((state) => state.duelling);
  const zone = useVoyageState(({ readout }) => readout.zone);
  const hunted = useVoyageState(({ readout }) => readout.hunter !== null);
  useMusic(duelling ? null : zone, mode !== "flying" ? 0.1 : hunted ? 0.65 : 0.25);
  if (duelling) return null;
  return (
    <main className="absolute inset-0">
      <h1 className="sr-only">Free Flight</h1>
      {mode === "docked" || mode === "hangar" ? <Dock /> : <FlightHud helm={helm} slot={hud} />}
      {mode === "paused" && <PauseMenu />}
    </main>
  );
}
