import { Radio } from "lucide-react";
import dynamic from "next/dynamic";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { remember, useOnlineMemory } from "@/lib/stores/online/memory";

// Until the player asks to fly online, none of this is loaded and the server is asked nothing.
const Comms = dynamic(() => import("./Comms").then((file) => file.Comms), { ssr: false });
const Presence = dynamic(() => import("./Presence").then((file) => file.Presence), { ssr: false });

export function OnlineHud(): ReactElement {
  if (useOnlineMemory(({ fliesOnline }) => fliesOnline)) return <Comms />;
  return (
    <Button icon={Radio} onClick={() => remember({ fliesOnline: true })}>
      Fly online
    </Button>
  );
}

export function OnlineCompany(): ReactElement | null {
  return useOnlineMemory(({ fliesOnline }) => fliesOnline) ? <Presence /> : null;
}
