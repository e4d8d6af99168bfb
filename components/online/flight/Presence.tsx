import { Eye } from "lucide-react";
import { useEffect, type ReactElement } from "react";
import { useStore } from "zustand";
import { LinkButton } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { useVoyage } from "@/lib/stores/flight/voyage-context";
import { goOnline, useAccount } from "@/lib/stores/online/account";
import { SectorRoom, useSector } from "@/lib/stores/online/sector";
import { gameHref } from "../links";
import { RankMeter } from "../Rank";
import { useRoom } from "../room";
import { Challenges } from "../social/Challenges";

const openSector = (): SectorRoom => new SectorRoom();

/** Puts the player's ship in the shared sector, and the other pilots' in the player's. */
export function Presence(): ReactElement | null {
  const id = useAccount(({ account }) => account?.id);
  useEffect(() => void goOnline(), []);
  return id ? <InSector key={id} /> : null;
}

function InSector(): ReactElement | null {
  const voyage = useVoyage();
  const room = useRoom(openSector);
  useEffect(() => {
    if (!room) return;
    const place = (): void => room.place(voyage.store.getState().ship, voyage.pose);
    const stopWatching = voyage.watch(place);
    // Docking and a change of ship happen between frames.
    const stopListening = voyage.store.subscribe(() => voyage.moving || place());
    voyage.setCompany(room);
    useSector.setState({ room });
    return () => {
      stopWatching();
      stopListening();
      voyage.setCompany(null);
      useSector.setState({ room: null });
    };
  }, [room, voyage]);

  return (
    room && (
      <>
        <Challenges room={room} flight />
        <ZoneDialog room={room} />
      </>
    )
  );
}

function ZoneDialog({ room }: { room: SectorRoom }): ReactElement | null {
  const zone = useStore(room.state, ({ zones, pickedZone }) => zones.find(({ game }) => game === pickedZone));
  const ownId = useAccount(({ account }) => account?.id);
  if (!zone) return null;
  const enter = (
    <LinkButton tone="primary" icon={Eye} href={gameHref(zone.game, { flight: true })}>
      {zone.pilots.some(({ id }) => id === ownId) ? "Return to your duel" : "Watch"}
    </LinkButton>
  );
  return (
    <Dialog
      title={zone.ranked ? "Ranked duel" : "Unranked duel"}
      size="sm"
      footer={enter}
      onClose={() => room.pickZone(null)}
    >
      <div className="grid gap-3">
        {zone.pilots.map(({ id, name, points }) => (
          <RankMeter key={id} label={name} points={points.combat} />
        ))}
      </div>
    </Dialog>
  );
}
