import { useRouter } from "next/navigation";
import { useEffect, type ReactElement } from "react";
import type { EndActions } from "@/components/game/EndScreen";
import type { Kit } from "@/components/game/kit";
import { BarLayout } from "@/components/replay/BarLayout";
import { onDemand } from "@/components/ui/on-demand";
import { refreshAccount } from "@/lib/stores/online/account";
import { gameHref, replayHref } from "../links";
import { TableBar, type TableProps } from "./TableBar";
import { useExit } from "./use-exit";

const Aftermath = onDemand(async () => (await import("./Aftermath")).Aftermath);

/** The same screen as a local game's, over a bar for all that is particular to playing online. */
export function Playing({ kit, ...props }: TableProps & { kit: Kit }): ReactElement {
  const { room, table, seat, game } = props;
  const router = useRouter();
  const { flight, href, label } = useExit();
  const isOver = table.result !== null;
  useEffect(() => {
    if (isOver) void refreshAccount();
  }, [isOver]);

  const hasAsked = seat !== null && table.seats[seat]?.wantsRematch === true;
  const rematch = hasAsked ? table.rematch : null;
  useEffect(() => {
    if (rematch) router.replace(gameHref(rematch, { flight }));
  }, [rematch, flight, router]);

  const end: EndActions = {
    recordId: table.id,
    reviewAt: `${replayHref(table.id)}&review`,
    onRematch: seat === null || hasAsked ? undefined : () => void room.askForRematch(),
    rematchLabel: table.seats.some(({ wantsRematch }) => wantsRematch) ? "Accept the rematch" : "Rematch",
    onLeave: () => router.push(href),
    leaveLabel: label,
    afterword: isOver && <Aftermath table={table} seat={seat} />,
  };
  return (
    <BarLayout slim label="Online game" bar={<TableBar {...props} />}>
      {kit.render(game, end)}
    </BarLayout>
  );
}
