import { useRouter } from "next/navigation";
import { useEffect, type ReactElement } from "react";
import { useStore } from "zustand";
import { Button } from "@/components/ui/Button";
import { rankOf } from "@/lib/progression/ranks";
import type { AnyCommons, OpenChallenge } from "@/lib/stores/online/commons";
import { gameHref } from "../links";
import { RankEmblem } from "../Rank";
import { useSecondsUntil } from "../use-now";
import { useTabAlert } from "../use-tab-alert";
import { PilotDialog } from "./PilotDialog";

/** What comes up between pilots: a pilot's card, open challenges, and the way to an accepted one. */
export function Meetings({ room, flight }: { room: AnyCommons; flight?: boolean }): ReactElement {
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

function ChallengeCard({ room, challenge }: { room: AnyCommons; challenge: OpenChallenge }): ReactElement {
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
