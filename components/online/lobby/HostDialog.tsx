import { useRouter } from "next/navigation";
import { useState, type ReactElement } from "react";
import { OptionsPanel } from "@/components/resonance/setup/OptionsPanel";
import { Button } from "@/components/ui/Button";
import { Choice, Toggle } from "@/components/ui/Choice";
import { Dialog } from "@/components/ui/Dialog";
import { range } from "@/lib/engine/core/list";
import { DEFAULT_OPTIONS, SEAT_LIMITS } from "@/lib/engine/resonance/config";
import { TIMEOUTS_TO_FORFEIT, TIMES } from "@/lib/protocol/online/limits";
import { rulesOf, type Mode } from "@/lib/protocol/online/table";
import { hostGame } from "@/lib/stores/online/lobby";
import { gameHref } from "../links";
import { MODE_NAMES } from "../modes";

const SEAT_OPTIONS = range(SEAT_LIMITS.max + 1)
  .slice(SEAT_LIMITS.min)
  .map((value) => ({ value, label: value }));

/** Sets up a friendly game. */
export function HostDialog({ mode, onClose }: { mode: Mode; onClose: () => void }): ReactElement {
  const router = useRouter();
  const [seats, setSeats] = useState<number>(SEAT_LIMITS.min);
  const [options, setOptions] = useState(DEFAULT_OPTIONS);
  const [listed, setListed] = useState(true);
  const [clock, setClock] = useState(false);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  async function host(): Promise<void> {
    if (busy) return;
    setBusy(true);
    const hosted = await hostGame({ mode, seats, listed, clock, ...(mode !== "combat" && { options }) });
    if (hosted.ok) return router.push(gameHref(hosted.value.id, { sit: true }));
    setProblem(hosted.refusal.message);
    setBusy(false);
  }

  const footer = (
    <Button tone="primary" aria-disabled={busy} onClick={host}>
      Create the invite
    </Button>
  );
  return (
    <Dialog title={`Friendly ${MODE_NAMES[mode]}`} size="sm" footer={footer} onClose={onClose}>
      <div className="space-y-3">
        <p className="text-sm text-muted">A friendly game changes no rank.</p>
        {rulesOf(mode) === "resonance" && (
          <Choice label="Players" value={seats} options={SEAT_OPTIONS} onChange={setSeats} />
        )}
        {mode !== "combat" && (
          <OptionsPanel
            setup={{ format: "constructed", options, sideboardClock: false }}
            onChange={(changes) => setOptions(changes.options ?? options)}
          />
        )}
        <Toggle
          label="Turn clock"
          hint={
            clock
              ? `${TIMES.turn / 1000} seconds a turn. ${TIMEOUTS_TO_FORFEIT} timeouts in a row forfeit.`
              : `Without one, a player who is away for ${TIMES.away / 60_000} minutes can be dropped.`
          }
          checked={clock}
          onChange={setClock}
        />
        <Toggle
          label="Show in the lobby"
          hint="Otherwise only those with the link can watch."
          checked={listed}
          onChange={setListed}
        />
        <p role="alert" className="text-sm text-bad empty:hidden">
          {problem}
        </p>
      </div>
    </Dialog>
  );
}
