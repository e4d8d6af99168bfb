"use client";

import { Radio } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { onDemand } from "@/components/ui/on-demand";
import { remember, useOnlineMemory } from "@/lib/stores/online/memory";

// Until the player asks to fly online, none of this is loaded and the server is asked nothing.
const SectorChat = onDemand(async () => (await import("./SectorChat")).SectorChat);
const Presence = onDemand(async () => (await import("./Presence")).Presence);

export function OnlineHud(): ReactElement {
  if (useOnlineMemory(({ fliesOnline }) => fliesOnline)) return <SectorChat />;
  return (
    <Button icon={Radio} onClick={() => remember({ fliesOnline: true })}>
      Fly online
    </Button>
  );
}

export function OnlineSector(): ReactElement | null {
  return useOnlineMemory(({ fliesOnline }) => fliesOnline) ? <Presence /> : null;
}
