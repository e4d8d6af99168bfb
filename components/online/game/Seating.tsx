import clsx from "clsx";
import { Armchair, Check, Pencil } from "lucide-react";
import { useRouter } from "next/navigation";
import { useEffect, useEffectEvent, type ReactElement } from "react";
import { encode } from "uqr";
import { PageShell } from "@/components/shell/PageShell";
import { Button } from "@/components/ui/Button";
import { useQuery } from "@/components/ui/use-query";
import { SOUNDS } from "@/lib/audio/common-sounds";
import type { Viewer } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import { figure } from "@/lib/engine/core/words";
import { rankOf } from "@/lib/progression/ranks";
import type { RoomState } from "@/lib/protocol/online/game-room";
import { TIMES } from "@/lib/protocol/online/limits";
import type { Account } from "@/lib/protocol/online/pilot";
import { isTimed, ladderOf } from "@/lib/protocol/online/table";
import type { TableRoom } from "@/lib/stores/online/table";
import { AccountButton } from "../account/AccountDialog";
import { NotifyToggle, useTabAlert } from "../alerts";
import { gameHref, useExit } from "../links";
import { LoadoutPicker, useLoadout } from "../LoadoutPicker";
import { DAY_LIMIT, kindOf, ModeArt } from "../modes";
import { RankEmblem } from "../Rank";
import { ShareLink, useSharedAddress } from "./ShareLink";

interface SeatingProps {
  room: TableRoom;
  table: RoomState;
  seat: Viewer;
  account: Account;
}

function termsOf(table: RoomState): string {
  const { ranked } = table;
  const { options } = table.setup;
  const terms = [
    options && `Race to ${figure(options.target)}`,
    options?.scoring === "geometric" && "Geometric scoring",
    isTimed(table) ? `${TIMES.turn / 1000} seconds a turn` : "No clock",
    ranked && `Both must be ready within ${TIMES.seating / 1000} seconds`,
  ];
  return terms.filter(Boolean).join(" · ");
}

/** A table before its game: who has sat down, the invite, and the choice of a deck. */
export function Seating({ room, table, seat, account }: SeatingProps): ReactElement {
  const router = useRouter();
  const exit = useExit();
  const { mode } = table.setup;
  const loadout = useLoadout(mode);
  const hasOpenSeat = table.pilots.includes(null);
  const hasSat = seat !== null && at(table.seats, seat).hasSat;
  const maySit = table.stage === "seating" && !hasSat && (seat !== null || hasOpenSeat);

  const sit = (): void => void (loadout && room.sit(loadout));
  const sitAtOnce = useEffectEvent(sit);
  const [query] = useQuery();
  const hasChosen = "sit" in query && maySit && seat !== null && loadout !== null;
  useEffect(() => {
    if (hasChosen) sitAtOnce();
  }, [hasChosen]);
  useTabAlert(maySit && seat !== null && !hasChosen && "Your game is waiting for you", SOUNDS.gameStart);

  async function leave(): Promise<void> {
    if (seat !== null) await room.stand();
    router.push(exit.href);
  }

  return (
    <PageShell>
      <div className="mx-auto flex max-w-5xl flex-col justify-center gap-4 md:flex-row md:items-start lg:mt-[3dvh]">
        <section className="panel w-full max-w-2xl min-w-0 animate-rise overflow-hidden">
          <ModeArt mode={mode} className="h-28 sm:h-36 short:hidden" />
          <div className="space-y-4 border-t border-white/8 p-4 sm:p-5">
            <header>
              <h1 className="font-display text-2xl font-bold">{kindOf(table)}</h1>
              <p className="text-sm text-muted">{termsOf(table)}</p>
              {table.beyondLimit && <p className="text-sm text-warn">{DAY_LIMIT}</p>}
            </header>
            <ul aria-label="Seats" className="grid gap-2 sm:grid-cols-2">
              {table.pilots.map((_, index) => (
                <SeatTile key={index} table={table} seat={index} isOwn={index === seat} />
              ))}
            </ul>
            {maySit && <LoadoutPicker mode={mode} />}
            {hasSat && <NotifyToggle />}
            <div className="flex flex-wrap items-center justify-end gap-2">
              <div className="mr-auto">
                {maySit && seat === null ? (
                  <AccountButton opens="rename" account={account} tone="ghost" icon={Pencil}>
                    Playing as {account.name}
                  </AccountButton>
                ) : (
                  <p role="status" className="text-sm text-muted">
                    {!maySit && "The game starts when everyone is ready."}
                  </p>
                )}
              </div>
              <Button onClick={leave}>
                {seat === null ? exit.label : seat === 0 || table.ranked ? "Call it off" : "Leave the table"}
              </Button>
              {maySit && (
                <Button tone="primary" icon={Check} disabled={!loadout} onClick={sit}>
                  {seat === null ? "Take a seat" : "Ready"}
                </Button>
              )}
            </div>
          </div>
        </section>
        {hasOpenSeat && seat !== null && <Invite game={table.id} />}
      </div>
    </PageShell>
  );
}

function SeatTile({ table, seat, isOwn }: { table: RoomState; seat: number; isOwn: boolean }): ReactElement {
  const pilot = table.pilots[seat];
  const { hasSat, connected } = at(table.seats, seat);
  const tile = "flex min-h-16 items-center gap-3 rounded-xl border px-3";
  if (!pilot) {
    return (
      <li className={clsx(tile, "border-dashed border-line text-muted")}>
        <Armchair aria-hidden className="size-10 animate-pulse p-2" />
        Open seat
      </li>
    );
  }
  const points = pilot.points[ladderOf(table.setup.mode)];
  return (
    <li className={clsx(tile, "animate-pop", hasSat ? "border-good/50 bg-good/6" : "border-line bg-deep")}>
      <RankEmblem points={points} className="size-10" />
      <div className="min-w-0">
        <p className="truncate font-display font-semibold">
          {pilot.name} {isOwn && <span className="eyebrow">you</span>}
        </p>
        <p className="text-sm text-muted">
          {rankOf(points)} ·{" "}
          <span className={clsx(hasSat && "text-good")}>
            {hasSat ? "Ready" : connected ? "Getting ready" : "On the way"}
          </span>
        </p>
      </div>
    </li>
  );
}

function Invite({ game }: { game: string }): ReactElement | null {
  const address = useSharedAddress(gameHref(game));
  if (!address) return null;
  return (
    <section aria-label="Invite" className="panel shrink-0 animate-rise space-y-3 p-4 sm:p-5 md:w-80">
      <header>
        <h2 className="font-display text-xl font-bold">Invite a friend</h2>
        <p className="text-sm text-muted">
          Whoever opens this can take a seat or, once the table is full, watch.
        </p>
      </header>
      <QrCode text={address.url} />
      <ShareLink label="Invite link" address={address} />
    </section>
  );
}

function QrCode({ text }: { text: string }): ReactElement {
  const { data, size } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      role="img"
      aria-label="QR code of the invite link"
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className="mx-auto size-52 rounded-xl bg-white fill-void"
    >
      <path d={squares.join("")} />
    </svg>
  );
}
