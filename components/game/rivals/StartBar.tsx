import { Play, type LucideIcon } from "lucide-react";
import { useState, type ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { ConfirmDialog } from "@/components/ui/Dialog";

interface StartBarProps {
  /** What is being started. */
  kind: "game" | "duel";
  icon: LucideIcon;
  /** What is at stake, or why it cannot start. */
  note: string;
  /** Null while it cannot start. */
  onStart: (() => void) | null;
  /** Given while an unfinished one is waiting, which a new one would replace. */
  onResume?: () => void;
}

/** The foot of a set-up screen, which stays in view. */
export function StartBar({ kind, icon, note, onStart, onResume }: StartBarProps): ReactElement {
  const [confirming, setConfirming] = useState(false);
  return (
    <div className="sticky bottom-0 z-10 -mx-4 mt-1 -mb-5 flex flex-wrap items-center justify-end gap-x-4 gap-y-1.5 px-4 py-2.5 max-lg:bg-void short:py-1.5 lg:[@media(max-height:780px)]:bg-void">
      <p aria-live="polite" className="flex-1 basis-64 text-sm text-muted max-sm:basis-full max-sm:text-xs">
        {note}
      </p>
      {onResume && (
        <Button size="lg" icon={Play} className="max-sm:flex-1 max-sm:px-3" onClick={onResume}>
          Resume
        </Button>
      )}
      <Button
        tone="primary"
        size="lg"
        icon={icon}
        disabled={!onStart}
        className="max-sm:flex-1 max-sm:px-3 sm:min-w-56"
        onClick={() => (onResume ? setConfirming(true) : onStart?.())}
      >
        Start {kind}
      </Button>
      {confirming && onStart && (
        <ConfirmDialog
          title={`Abandon your unfinished ${kind}?`}
          confirmLabel="Abandon and start"
          onConfirm={onStart}
          onClose={() => setConfirming(false)}
        >
          <p>Only one {kind} is kept at a time.</p>
        </ConfirmDialog>
      )}
    </div>
  );
}
