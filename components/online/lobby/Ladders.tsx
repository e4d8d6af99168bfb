import clsx from "clsx";
import { Trophy } from "lucide-react";
import { useCallback, useState, type ReactElement } from "react";
import { Choice } from "@/components/ui/Choice";
import { figure } from "@/lib/engine/core/words";
import { rankOf } from "@/lib/progression/ranks";
import { LADDERS, type Account, type Ladder, type Pilot } from "@/lib/protocol/online/pilot";
import type { AnswerOf } from "@/lib/protocol/online/routes";
import { fetchLadder } from "@/lib/stores/online/lobby";
import { RankEmblem } from "../Rank";
import { EmptyNote, Section, useRefreshed } from "./Section";

const OPTIONS = [
  { value: "combat", label: "Combat" },
  { value: "resonance", label: "Resonance" },
] as const;

interface LaddersProps {
  account: Account;
  revision: number;
  onPick: (pilot: Pilot) => void;
}

export function Ladders({ account, revision, onPick }: LaddersProps): ReactElement {
  const [ladder, setLadder] = useState<Ladder>(LADDERS[0]);
  const loaded = useRefreshed(
    useCallback(() => fetchLadder(ladder), [ladder]),
    revision,
  );
  return (
    <Section icon={Trophy} title="Ladder" className="self-start">
      <Choice<Ladder> label="Ladder" hideLabel value={ladder} options={OPTIONS} onChange={setLadder} />
      {loaded?.ok ? (
        <Standings {...loaded.value} ladder={ladder} ownId={account.id} onPick={onPick} />
      ) : (
        <EmptyNote>{loaded?.refusal.message ?? "Fetching the ladder…"}</EmptyNote>
      )}
    </Section>
  );
}

function Standings({
  top,
  own,
  ladder,
  ownId,
  onPick,
}: AnswerOf<"ladder"> & Pick<LaddersProps, "onPick"> & { ladder: Ladder; ownId: string }): ReactElement {
  if (top.length === 0) return <EmptyNote>Win a ranked game, and first place is yours.</EmptyNote>;
  const rows = own && !top.some(({ pilot }) => pilot.id === ownId) ? [...top, own] : top;
  return (
    <div tabIndex={0} role="group" aria-label="Standings" className="max-h-96 overflow-y-auto">
      <table className="w-full table-fixed text-right text-sm">
        <thead className="text-xs text-muted">
          <tr className="*:px-1.5 *:pb-1 *:font-normal">
            <th className="w-10">Place</th>
            <th className="text-left">Pilot</th>
            <th className="w-16">Won–lost</th>
            <th className="w-13">Points</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ place, pilot, wins, losses }) => (
            <tr key={pilot.id} className={clsx("*:p-1.5", pilot.id === ownId && "bg-accent/10 text-accent")}>
              <td className="font-display font-bold">{place}</td>
              <td>
                <span className="relative flex items-center gap-1.5">
                  <RankEmblem points={pilot.points[ladder]} className="size-6" />
                  <button
                    type="button"
                    aria-haspopup="dialog"
                    disabled={pilot.id === ownId}
                    className="truncate font-display leading-6 font-semibold -outline-offset-2 enabled:hover:underline"
                    onClick={() => onPick(pilot)}
                  >
                    {pilot.name}
                  </button>
                  <span className="sr-only">, {rankOf(pilot.points[ladder])}</span>
                </span>
              </td>
              <td className="text-muted">{`${wins}–${losses}`}</td>
              <td className="font-display font-bold">{figure(pilot.points[ladder])}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
