import { Ban, Flag, Undo2 } from "lucide-react";
import { useId, useState, type ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import type { NamedPilot } from "@/lib/protocol/online/pilot";
import { notify } from "@/lib/stores/notices";
import { isBlocked, setBlocked, useBlockedPilots } from "@/lib/stores/online/blocks";
import type { AnyRoom } from "@/lib/stores/online/room";

interface PilotProps {
  room: AnyRoom;
  pilot: NamedPilot;
}

export function BlockButton({ pilot, size }: { pilot: NamedPilot; size?: "sm" }): ReactElement {
  const blocked = isBlocked(pilot.id, useBlockedPilots());
  const toggle = async (): Promise<void> => notify({ tone: "info", text: await setBlocked(pilot, !blocked) });
  return (
    <Button size={size} icon={blocked ? Undo2 : Ban} onClick={toggle}>
      {blocked ? "Unblock" : "Block"}
      <span className="sr-only"> {pilot.name}</span>
    </Button>
  );
}

export function BlockAndReport({ room, pilot }: PilotProps): ReactElement {
  const [isReporting, setReporting] = useState(false);
  return (
    <div className="flex flex-wrap gap-2 *:grow">
      <BlockButton pilot={pilot} />
      <Button icon={Flag} onClick={() => setReporting(true)}>
        Report<span className="sr-only"> {pilot.name}</span>
      </Button>
      {isReporting && <ReportDialog room={room} pilot={pilot} onClose={() => setReporting(false)} />}
    </div>
  );
}

/** Each once, newest first. */
function linesOf({ room, pilot }: PilotProps): string[] {
  const said = room.chat.getState().lines.filter(({ from }) => from?.id === pilot.id);
  return [...new Set(said.map(({ text }) => text).reverse())];
}

function ReportDialog({ room, pilot, onClose }: PilotProps & { onClose: () => void }): ReactElement {
  const group = useId();
  // Fixed on opening, so that a new line can't move the choices under a finger.
  const [lines] = useState(() => linesOf({ room, pilot }));
  const [chosen, setChosen] = useState(lines[0]);
  const [problem, setProblem] = useState<string | null>(null);

  async function send(): Promise<void> {
    const refusal = await room.report(pilot, chosen);
    if (refusal) return setProblem(refusal.message);
    notify({ tone: "success", text: "Your report has gone to the host of this server." });
    onClose();
  }

  const footer = (
    <>
      <p role="alert" className="w-full text-sm text-bad empty:hidden">
        {problem}
      </p>
      <Button onClick={onClose}>Cancel</Button>
      <Button tone="primary" icon={Flag} onClick={send}>
        Send report
      </Button>
    </>
  );
  return (
    <Dialog title={`Report ${pilot.name}`} size="sm" footer={footer} onClose={onClose}>
      <fieldset className="min-w-0 space-y-1.5">
        <legend className="mb-3 text-sm text-muted">
          Choose what the host of this server should see. {pilot.name} is not told.
        </legend>
        {[undefined, ...lines].map((line) => (
          <label
            key={line ?? ""}
            className="flex min-h-10 cursor-pointer items-center gap-3 overflow-clip rounded-lg border border-line px-3 py-1.5 text-sm wrap-anywhere has-checked:border-accent/60 has-checked:bg-accent/10"
          >
            <input
              type="radio"
              name={group}
              className="size-4 shrink-0 accent-accent"
              checked={line === chosen}
              onChange={() => setChosen(line)}
            />
            {line === undefined ? <b className="font-display">Their name</b> : <bdi>“{line}”</bdi>}
          </label>
        ))}
      </fieldset>
    </Dialog>
  );
}
