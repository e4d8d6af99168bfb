import { Handshake, Swords } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { canDuel } from "@/lib/progression/ranks";
import { LADDERS, type Pilot } from "@/lib/protocol/online/pilot";
import { useAccount } from "@/lib/stores/online/account";
import type { AnyCommons } from "@/lib/stores/online/commons";
import { LADDER_NAMES } from "../names";
import { RankMeter } from "../Rank";
import { MuteButton } from "./MuteButton";

/** Another pilot's ranks, and all that can be done about them. */
export function PilotDialog({ room, pilot }: { room: AnyCommons; pilot: Pilot }): ReactElement {
  const inReach = useAccount(({ account }) => canDuel(account?.points.combat ?? 0, pilot.points.combat));
  const challenge = (ranked: boolean): void => {
    room.pick(null);
    void room.challenge(pilot.name, ranked);
  };
  return (
    <Dialog title={pilot.name} size="sm" onClose={() => room.pick(null)}>
      <div className="space-y-4 short:space-y-2">
        <div className="grid gap-3 short:gap-1">
          {LADDERS.map((ladder) => (
            <RankMeter key={ladder} label={LADDER_NAMES[ladder]} points={pilot.points[ladder]} />
          ))}
        </div>
        {!inReach && (
          <p className="text-sm text-warn">You are more than one rank apart, so a duel would be unranked.</p>
        )}
        <div className="flex flex-wrap gap-2 *:grow">
          {inReach && (
            <Button tone="primary" icon={Swords} onClick={() => challenge(true)}>
              Ranked duel
            </Button>
          )}
          <Button tone={inReach ? "plain" : "primary"} icon={Handshake} onClick={() => challenge(false)}>
            Unranked duel
          </Button>
          <MuteButton pilot={pilot} />
        </div>
      </div>
    </Dialog>
  );
}
