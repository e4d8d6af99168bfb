import clsx from "clsx";
import { Eye, Share2, Trophy } from "lucide-react";
import { useState, type ReactElement } from "react";
import { DAILY_HREF, dailyParHref } from "@/components/game/links";
import { Button, LinkButton } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { copyText } from "@/components/ui/files";
import { range } from "@/lib/engine/core/list";
import { figure } from "@/lib/engine/core/words";
import { shareText, streakOf, type Attempt } from "@/lib/progression/daily/attempts";
import { isBoardOpen } from "@/lib/progression/daily/days";
import { describeResult, type DailyResult } from "@/lib/progression/daily/results";
import type { DailyStatus } from "@/lib/stores/daily";
import { notify } from "@/lib/stores/notices";
import { postAttempt } from "@/lib/stores/online/daily-boards";
import styles from "./daily.module.css";

interface ResultProps {
  attempt: Attempt;
  result: DailyResult;
}

function verdictOn(lead: number): string {
  if (lead === 0) return "Level with par";
  return lead > 0 ? `Par beaten by ${figure(lead)}` : `${figure(-lead)} short of par`;
}

/** A finished attempt's score beside the pilot's, over a track of how far it got. */
export function AgainstPar({ attempt: { game, par }, result }: ResultProps): ReactElement {
  const { score, cleared, length, won } = result;
  return (
    <div className="space-y-2">
      <div className="flex items-end gap-3">
        <p className={clsx("font-display text-4xl leading-none font-bold", won && "text-warn")}>
          <span className="sr-only">Your score: </span>
          {figure(score)}
        </p>
        <p className="flex-1 text-sm leading-tight">
          <b className={clsx("block font-display", score >= par.score && "text-good")}>
            {verdictOn(score - par.score)}
          </b>
          <span className="text-muted">{describeResult(game, result)}</span>
        </p>
        <p className="text-right font-display text-lg leading-tight font-bold">
          <span className="eyebrow block">Par</span> {figure(par.score)}
        </p>
      </div>
      <div aria-hidden className={styles.track} data-won={won}>
        {range(length).map((step) => (
          <i key={step} data-step={step < cleared ? "cleared" : step === cleared ? "fell" : undefined} />
        ))}
      </div>
    </div>
  );
}

/** Posting, sharing, and watching the pilot. */
export function ResultActions({
  attempt,
  result,
  status,
}: ResultProps & { status: DailyStatus }): ReactElement {
  const [isPosting, setPosting] = useState(false);
  const [isSharing, setSharing] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  async function post(): Promise<void> {
    if (isPosting) return;
    setPosting(true);
    setProblem(null);
    const answer = await postAttempt(attempt);
    setPosting(false);
    if (!answer.ok) return setProblem(`Not posted. ${answer.refusal.message}`);
    const { own, entries } = answer.value;
    if (own)
      notify({
        tone: "success",
        text: `Posted as ${own.pilot.name}: place ${figure(own.place)} of ${figure(entries)}.`,
      });
  }

  const streak = streakOf(status.attempts, attempt.day).current;
  return (
    <div className="flex flex-wrap gap-2 *:grow">
      {!attempt.posted && isBoardOpen(attempt.day, status.today) && (
        <Button tone="primary" className="w-full" icon={Trophy} aria-disabled={isPosting} onClick={post}>
          {isPosting ? "Checking…" : "Post to the board"}
        </Button>
      )}
      <Button icon={Share2} onClick={() => setSharing(true)}>
        Share
      </Button>
      <LinkButton icon={Eye} href={dailyParHref(attempt)}>
        Watch par
      </LinkButton>
      <p role="alert" className="w-full text-sm text-bad empty:hidden">
        {problem}
      </p>
      {isSharing && (
        <ShareDialog lines={shareText(attempt, result, streak)} onClose={() => setSharing(false)} />
      )}
    </div>
  );
}

function ShareDialog({ lines, onClose }: { lines: string; onClose: () => void }): ReactElement {
  const text = `${lines}\n${location.origin}${DAILY_HREF}`;
  const footer = (
    <Button tone="primary" onClick={() => copyText(text, "Result")}>
      Copy
    </Button>
  );
  return (
    <Dialog title="Share your result" size="sm" footer={footer} onClose={onClose}>
      <p className="mb-3 text-sm text-muted">It says how far you got, and gives nothing away.</p>
      <p className="field text-sm whitespace-pre-line select-all">{text}</p>
    </Dialog>
  );
}
