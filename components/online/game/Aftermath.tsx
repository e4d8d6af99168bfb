import clsx from "clsx";
import { Ticket } from "lucide-react";
import type { ReactElement } from "react";
import { RANK_COLOURS } from "@/components/combat/hud/RankBadge";
import { Moment, type Scene } from "@/components/game/moment/Moment";
import { LinkButton } from "@/components/ui/Button";
import { SOUNDS } from "@/lib/audio/common-sounds";
import type { Viewer } from "@/lib/engine/core/contract";
import { listed } from "@/lib/engine/core/words";
import { rankOf } from "@/lib/progression/ranks";
import type { RoomState } from "@/lib/protocol/online/game-room";
import { TIMEOUTS_TO_FORFEIT, TIMES } from "@/lib/protocol/online/limits";
import { ladderOf, type GameResult } from "@/lib/protocol/online/table";
import { DAY_LIMIT, LADDER_NAMES } from "../modes";
import { RankEmblem, RankMeter } from "../Rank";

type RankChange = NonNullable<GameResult["ranks"]>[number];

function rematchStatus({ seats, pilots, rematch }: RoomState, own: Viewer): string | null {
  if (own === null || rematch) return null;
  const others = seats.flatMap((seat, index) =>
    index === own ? [] : { ...seat, name: pilots[index]?.name ?? "" },
  );
  const names = (chosen: typeof others): string => listed(chosen.map(({ name }) => name));
  const gone = others.filter(({ connected }) => !connected);
  const asking = others.filter(({ wantsRematch }) => wantsRematch);
  if (gone.length > 0) return `${names(gone)} left the table.`;
  if (seats[own]?.wantsRematch)
    return `Waiting for ${names(others.filter((seat) => !asking.includes(seat)))} to accept the rematch…`;
  return asking.length > 0 ? `${names(asking)} asked for a rematch.` : null;
}

function promotionScene({ id, setup }: RoomState, { before, after }: RankChange): Scene | null {
  const rank = rankOf(after);
  if (after < before || rank === rankOf(before)) return null;
  return {
    occasion: `rank/${id}`,
    mood: "rise",
    colour: RANK_COLOURS[rank],
    title: rank,
    caption: `Promoted in ${LADDER_NAMES[ladderOf(setup.mode)]}`,
    art: <RankEmblem points={after} className="h-[90cqh] drop-shadow-[0_0_1.5rem_currentColor]" />,
    sound: SOUNDS.fanfare,
  };
}

/** What the end screen adds online: a forfeit, the change of rank, a token and the rematch. */
export function ResultDetails({ table, seat }: { table: RoomState; seat: Viewer }): ReactElement {
  const { result, ranked, setup } = table;
  const change = seat === null ? undefined : result?.ranks?.[seat];
  const remark = "text-center text-sm text-muted";
  return (
    <Moment scene={change ? promotionScene(table, change) : null}>
      <div className="mt-4 space-y-3 short:mt-2 short:space-y-2">
        {result?.forfeit && (
          <p className={remark}>Forfeited after {TIMEOUTS_TO_FORFEIT} timeouts in a row.</p>
        )}
        {result?.dropped && <p className={remark}>Dropped after {TIMES.away / 60_000} minutes away.</p>}
        {change && <RankChangeMeter change={change} label={LADDER_NAMES[ladderOf(setup.mode)]} />}
        {change?.token && <TokenWon />}
        {!result?.ranks && (
          <p className={remark}>{ranked ? DAY_LIMIT : "A friendly game changes no rank."}</p>
        )}
        <p role="status" className="text-center text-sm font-semibold text-accent empty:hidden">
          {rematchStatus(table, seat)}
        </p>
      </div>
    </Moment>
  );
}

/** @deprecated Use `ResultDetails`. @alias */
export const Aftermath = ResultDetails;

function RankChangeMeter({
  change: { before, after },
  label,
}: {
  change: RankChange;
  label: string;
}): ReactElement {
  const rank = rankOf(after);
  const gained = after - before;
  return (
    <section
      aria-label="Rank"
      className="space-y-3 rounded-xl border border-line bg-void/50 p-4 short:space-y-1 short:p-2"
    >
      {rank !== rankOf(before) && (
        <p
          className="animate-pop text-center font-display text-2xl font-bold tracking-wider uppercase [animation-delay:500ms] text-shadow-[0_0_18px_currentColor] short:text-lg"
          style={{ color: RANK_COLOURS[rank] }}
        >
          {gained > 0 ? "Promoted" : "Down"} to {rank}
        </p>
      )}
      <div className="flex items-center gap-4">
        <RankMeter label={label} points={after} from={before} />
        <p
          className={clsx(
            "font-display text-3xl font-bold",
            gained > 0 ? "text-good" : gained < 0 ? "text-bad" : "text-muted",
          )}
        >
          {gained > 0 ? "+" : gained < 0 ? "−" : "±"}
          {Math.abs(gained)}
        </p>
      </div>
    </section>
  );
}

function TokenWon(): ReactElement {
  return (
    <div className="flex animate-pop items-center gap-3 rounded-xl border border-legendary/60 bg-legendary/10 p-3 [animation-delay:900ms] short:p-2">
      <Ticket
        aria-hidden
        className="size-9 shrink-0 -rotate-12 text-legendary drop-shadow-[0_0_12px_currentColor]"
      />
      <p className="flex-1 text-sm text-muted">
        <b className="block font-display text-base text-legendary">Legendary Purchase Token</b>
        Buy a Legendary card of your choice, in foil.
      </p>
      <LinkButton size="sm" href="/cards/combat">
        Redeem
      </LinkButton>
    </div>
  );
}
