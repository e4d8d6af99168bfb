import { ArrowLeftRight, Download, GitBranch } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { PRACTICE_HREF } from "@/components/game/links";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import type { GameTypes, Seat } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import { isRun } from "@/lib/engine/run/run";
import type { Timeline } from "@/lib/stores/replay-player";
import { startPractice } from "@/lib/stores/replays";
import { exportReplay } from "./ReplayRow";

interface ReplayMenuProps {
  timeline: Timeline<GameTypes>;
  position: number;
  seat: Seat;
  onClose: () => void;
}

export function ReplayMenu({
  timeline: { record, steps },
  position,
  seat,
  onClose,
}: ReplayMenuProps): ReactElement {
  const router = useRouter();
  const { players } = record;
  const ownSeat = players[seat]?.skill ? players.findIndex(({ skill }) => !skill) : seat;
  const otherSeat = ((ownSeat < 0 ? seat : ownSeat) + 1) % players.length;
  const isOver = position === record.actions.length;
  const practise = (from: number, as: Seat): Promise<void> =>
    startPractice(record, from, as).then(() => router.push(PRACTICE_HREF));

  const items = [
    {
      icon: GitBranch,
      label: "Play on from here",
      disabled: !steps || isOver,
      run: () => practise(position, seat),
      text: isOver
        ? "The game is over here. Step back to play on."
        : `Take the seat of ${at(players, seat).name} at this position.`,
    },
    {
      icon: ArrowLeftRight,
      label: isRun(record) ? "Same run, from the start" : "Same deal, other seat",
      disabled: !steps,
      run: () => practise(0, otherSeat),
      text: isRun(record)
        ? "Start again with this seed."
        : `Start again with the cards of ${at(players, otherSeat).name}.`,
    },
    {
      icon: Download,
      label: "Export",
      disabled: false,
      run: () => exportReplay(record),
      text: "Save this replay as a file.",
    },
  ];
  return (
    <Dialog title="This replay" onClose={onClose}>
      <ul className="space-y-3">
        {items.map(({ icon, label, disabled, run, text }) => (
          <li key={label} className="flex flex-wrap items-center gap-x-4 gap-y-1">
            <Button icon={icon} disabled={disabled} className="w-56" data-once onClick={run}>
              {label}
            </Button>
            <p className="flex-1 basis-52 text-sm text-muted">{text}</p>
          </li>
        ))}
      </ul>
      <p className="mt-4 text-sm text-muted">
        {steps
          ? "Practice games pay no rewards, and a new one replaces the last."
          : "This game was played under other rules, so it can be watched but not played on or reviewed."}
      </p>
    </Dialog>
  );
}
