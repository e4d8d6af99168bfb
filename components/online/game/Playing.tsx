import { useRouter } from "next/navigation";
import { useEffect, type ReactElement } from "react";
import { useStore } from "zustand";
import { BarLayout } from "@/components/game/BarLayout";
import type { EndActions } from "@/components/game/EndScreen";
import type { GameScreen } from "@/components/game/GameFrame";
import { onDemand } from "@/components/ui/on-demand";
import type { Viewer } from "@/lib/engine/core/contract";
import type { RoomState } from "@/lib/protocol/online/game-room";
import { notify } from "@/lib/stores/notices";
import { refreshAccount } from "@/lib/stores/online/account";
import { gameHref, replayHref, useExit } from "../links";
import { TableBar, type TableProps } from "./TableBar";

const ResultDetails = onDemand(async () => (await import("./Aftermath")).ResultDetails);

function rematchOffer({ rematch, seats }: RoomState, own: Viewer): string | undefined {
  if (rematch) return own === null ? "Watch the rematch" : "Go to the rematch";
  if (own === null || seats[own]?.wantsRematch || seats.some(({ connected }) => !connected)) return undefined;
  return seats.some(({ wantsRematch }) => wantsRematch) ? "Accept the rematch" : "Rematch";
}

/** The same screen as a local game's, over a bar for all that is particular to playing online. */
export function Playing({ screen, ...props }: TableProps & { screen: GameScreen }): ReactElement {
  const { room, table, seat, game } = props;
  const router = useRouter();
  const { flight, href, label } = useExit();
  const isOver = table.result !== null;
  useEffect(() => {
    if (isOver) void refreshAccount();
  }, [isOver]);

  const followed = useStore(room.state, (state) => state.followed);
  useEffect(() => {
    if (!followed) return;
    if (seat === null)
      notify({ tone: "info", text: "The players have gone on to a rematch, and so have you." });
    router.replace(gameHref(followed, { flight }));
  }, [followed, seat, flight, router]);
  const rematchLabel = rematchOffer(table, seat);

  const end: EndActions = {
    recordId: table.id,
    reviewAt: `${replayHref(table.id)}&review`,
    onRematch: rematchLabel === undefined ? undefined : () => void room.askForRematch(),
    rematchLabel,
    onLeave: () => router.push(href),
    leaveLabel: label,
    afterword: isOver && <ResultDetails table={table} seat={seat} />,
  };
  return (
    <BarLayout slim label="Online game" bar={<TableBar {...props} />}>
      {screen.render(game, end)}
    </BarLayout>
  );
}
