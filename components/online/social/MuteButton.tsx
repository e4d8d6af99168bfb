import { MessageSquare, MessageSquareOff } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { isMuted, setMuted, useOnlineMemory } from "@/lib/stores/online/memory";

export function MuteButton({ pilot }: { pilot: { id: string; name: string } }): ReactElement {
  const muted = useOnlineMemory((memory) => isMuted(pilot.id, memory));
  return (
    <Button
      tone="ghost"
      icon={muted ? MessageSquare : MessageSquareOff}
      onClick={() => setMuted(pilot, !muted)}
    >
      {muted ? "Unmute" : "Mute"}
      <span className="sr-only"> {pilot.name}</span>
    </Button>
  );
}
