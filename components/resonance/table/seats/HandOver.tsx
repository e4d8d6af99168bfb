import { EyeOff } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { GameLog, type LogLine } from "@/components/game/GameLog";
import { Button, LinkButton } from "@/components/ui/Button";

interface HandOverProps {
  name: string;
  /** The public log, of which the latest turns are shown. */
  lines: readonly LogLine[];
  onReady: () => void;
  children?: ReactNode;
}

const RECENT_LINES = 12;

/** Stands in for the table between two people's turns, while nobody's cards are in the page. */
export function HandOver({ name, lines, onReady, children }: HandOverProps): ReactElement {
  return (
    <section
      aria-label="Hand-over"
      data-fills-screen
      className="absolute inset-0 grid animate-fade-in place-items-center overflow-y-auto p-4"
    >
      <div className="grid w-full max-w-md gap-6 low:gap-2 short:max-w-3xl short:grid-cols-2 short:items-center">
        <div className="flex min-w-0 flex-col items-center gap-2 text-center">
          <EyeOff
            aria-hidden
            className="size-10 low:size-7 text-accent drop-shadow-[0_0_14px_currentColor]"
          />
          <h2 className="font-display text-3xl low:text-2xl font-bold wrap-anywhere">Pass to {name}</h2>
          <p className="text-muted">Everyone else, look away.</p>
          <Button
            key={name}
            autoFocus
            tone="primary"
            size="lg"
            className="mt-3 max-w-full"
            data-once
            onClick={onReady}
          >
            <span className="truncate">I am {name}</span>
          </Button>
          <LinkButton href="/" tone="ghost" size="sm">
            Finish later
          </LinkButton>
        </div>
        {(children || lines.length > 0) && (
          <div className="panel min-w-0 space-y-3 p-4 low:space-y-2 low:p-3">
            {children}
            {lines.length > 0 && (
              <GameLog lines={lines.slice(-RECENT_LINES)} className="max-h-32 low:max-h-16" />
            )}
          </div>
        )}
      </div>
    </section>
  );
}
