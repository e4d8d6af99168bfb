import { Handshake, Swords } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { canDuel } from "@/lib/progression/ranks";
import { LADDERS } from "@/lib/protocol/online/pilot";
import { useAccount } from "@/lib/stores/online/account";
import { isBlocked, useBlockedPilots } from "@/lib/stores/online/blocks";
import type { AnyCommons, Neighbour } from "@/lib/stores/online/commons";
import { LADDER_NAMES } from "../names";
import { RankMeter } from "../Rank";
import { BlockAndReport } from "./BlockAndReport";

/** Another pilot's ranks, and all that can be done about them. */
export function PilotDialog({ room, pilot }: { room: AnyCommons; pilot: Neighbour }): ReactElement {
  const inReach = useAccount(({ account }) => canDuel(account?.points.combat ?? 0, pilot.points.combat));
  const { doing = "lobby" } = pilot;
  const isHere = doing === "lobby";
  const canAsk = !isBlocked(pilot.id, useBlockedPilots());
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
        {canAsk && !isHere && (
          <p className="text-sm text-muted">
            {doing === "flying"
              ? "Fly online in Free Flight to challenge them."
              : "They can be challenged once they are back in the lobby."}
          </p>
        )}
        {canAsk && isHere && !inReach && (
          <p className="text-sm text-warn">You are more than one rank apart, so a duel would be unranked.</p>
        )}
        <div className="flex flex-wrap gap-2 *:grow empty:hidden">
          {canAsk && isHere && inReach && (
            <Button tone="primary" icon={Swords} onClick={() => challenge(true)}>
              Ranked duel
            </Button>
          )}
          {canAsk && isHere && (
            <Button tone={inReach ? "plain" : "primary"} icon={Handshake} onClick={() => challenge(false)}>
              Unranked duel
            </Button>
          )}
        </div>
        <BlockAndReport room={room} pilot={pilot} />
      </div>
    </Dialog>
  );
}
