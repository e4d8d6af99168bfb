import { Handshake, Swords } from "lucide-react";
import { useRouter } from "next/navigation";
import { useEffect, type ReactElement } from "react";
import { useStore } from "zustand";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { canDuel, rankOf } from "@/lib/progression/ranks";
import { LADDERS } from "@/lib/protocol/online/pilot";
import { useAccount } from "@/lib/stores/online/account";
import { isBlocked, useBlockedPilots } from "@/lib/stores/online/blocks";
import type { AnyMeetingRoom, OpenChallenge, PresentPilot } from "@/lib/stores/online/meeting-room";
import { useTabAlert } from "../alerts";
import { gameHref } from "../links";
import { LADDER_NAMES } from "../modes";
import { RankEmblem, RankMeter } from "../Rank";
import { useSecondsUntil } from "../timing";
import { BlockAndReport } from "./BlockAndReport";

/** Shows open challenges and the picked pilot's card, and goes to the game of an accepted challenge. */
export function Challenges({ room, flight }: { room: AnyMeetingRoom; flight?: boolean }): ReactElement {
  const { challenges, picked, duel } = useStore(room.people);
  useTabAlert(challenges.some(({ isMine }) => !isMine) && "You are challenged");
  const router = useRouter();
  useEffect(() => {
    if (duel) router.push(gameHref(duel, { flight }));
  }, [duel, flight, router]);

  return (
    <>
      <section
        aria-label="Challenges"
        aria-live="assertive"
        className="pointer-events-none fixed inset-x-3 top-16 z-60 flex flex-col items-center gap-2 short:top-2"
      >
        {challenges.map((challenge) => (
          <ChallengeCard key={challenge.id} room={room} challenge={challenge} />
        ))}
      </section>
      {picked && <PilotDialog room={room} pilot={picked} />}
    </>
  );
}

function ChallengeCard({
  room,
  challenge,
}: {
  room: AnyMeetingRoom;
  challenge: OpenChallenge;
}): ReactElement {
  const { id, from, to, ranked, isMine, lapsesAt } = challenge;
  const { name, points } = isMine ? to : from;
  const seconds = useSecondsUntil(lapsesAt);
  return (
    <div className="panel pointer-events-auto flex max-w-full animate-pop flex-wrap items-center justify-center gap-3 border-warn/60 bg-deep px-4 py-3 shadow-[0_0_40px_-10px_var(--color-warn)]">
      <RankEmblem points={points.combat} className="size-11" />
      <div className="min-w-0 sm:mr-3">
        <p className="font-display text-lg leading-tight font-bold wrap-anywhere">
          {isMine ? `Waiting for ${name}` : `${name} challenges you`}
        </p>
        <p className="text-sm text-muted">
          {ranked ? "Ranked" : "Unranked"} duel · {rankOf(points.combat)}
          <span aria-hidden> · {seconds} s</span>
        </p>
      </div>
      <div className="flex gap-2">
        <Button onClick={() => room.answer(id, false)}>{isMine ? "Withdraw" : "Decline"}</Button>
        {!isMine && (
          <Button tone="primary" onClick={() => room.answer(id, true)}>
            Accept
          </Button>
        )}
      </div>
    </div>
  );
}

/** Another pilot's ranks, with buttons to challenge, block or report them. */
function PilotDialog({ room, pilot }: { room: AnyMeetingRoom; pilot: PresentPilot }): ReactElement {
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
