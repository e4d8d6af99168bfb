import { Coins } from "lucide-react";
import type { CSSProperties, ReactElement } from "react";
import { Confirm, Price } from "@/components/game/run/Offer";
import { RunLesson, RunScene } from "@/components/game/run/RunStage";
import { useJustAppeared } from "@/components/ui/press-guard";
import { at, range, sumBy } from "@/lib/engine/core/list";
import { counted, figure } from "@/lib/engine/core/words";
import { TRIALS, TRIALS_IN_CELL } from "@/lib/engine/resonance/ascent/config";
import { currentCell, lawAt, perkOf } from "@/lib/engine/resonance/ascent/trials";
import type { AscentView, Payment } from "@/lib/engine/resonance/ascent/types";
import { useMotionScale } from "@/lib/stores/settings";
import { cellStyle, cellTitle } from "./cell-looks";
import { CellEmblem } from "./pictures";
import styles from "./scenes.module.css";

const LESSON = "Finish early and keep some credits unspent: spare turns and savings both pay.";
const MOST_COINS = 10;

interface PaySceneProps {
  run: AscentView;
  payments: readonly Payment[];
  onCollect: () => void;
}

/** The trial just passed, and its pay line by line. */
export function PayScene({ run, payments, onCollect }: PaySceneProps): ReactElement {
  const { results, game, config } = run;
  const { score, target, turns } = at(results, results.length - 1);
  const cell = currentCell(run);
  const law = lawAt(run, results.length - 1);
  const scale = useMotionScale();
  // It comes up under a finger that is tapping to skip the last count.
  const justAppeared = useJustAppeared();
  const reasons: Record<Payment["for"], string> = {
    trial: law ? `Passed under ${law.name}` : "Passed",
    "spare-turns": counted((game?.trial?.limits.turns ?? turns) - turns, "spare turn"),
    interest: "Interest",
    cell: "The cell's prize",
  };
  const detail = (
    <RunLesson game="ascent" topic="pay" text={LESSON}>
      Interest is 1 credit for every {config.content.numbers.creditsForInterest} that you have saved, up to{" "}
      {perkOf(run, "interest")}.
    </RunLesson>
  );
  return (
    <RunScene
      eyebrow={`Trial ${results.length} of ${TRIALS}`}
      title={results.length % TRIALS_IN_CELL === 0 ? `${cellTitle(run, cell)} is crossed` : "Trial passed"}
      titleClassName="animate-pop text-good"
      detail={detail}
      actions={
        <Confirm icon={Coins} onConfirm={justAppeared ? null : onCollect}>
          Collect {sumBy(payments, ({ credits }) => credits)}
        </Confirm>
      }
    >
      <div className={styles.pay} style={{ ...cellStyle(cell), "--ms": `${scale}ms` } as CSSProperties}>
        <div className={styles.passed}>
          <CellEmblem cell={cell} />
          <p>
            <b>{figure(score)}</b> of {figure(target)}, in {counted(turns, "turn")}
          </p>
        </div>
        <ul aria-label="Pay" className={styles.payments}>
          {payments.map(({ for: reason, credits }, place) => (
            <li key={reason} style={{ "--place": place } as CSSProperties}>
              {reasons[reason]}
              <span aria-hidden className={styles.coins}>
                {range(Math.min(credits, MOST_COINS)).map((coin) => (
                  <i key={coin} style={{ "--coin": coin } as CSSProperties} />
                ))}
              </span>
              <b>
                <Price credits={credits} />
              </b>
            </li>
          ))}
        </ul>
      </div>
    </RunScene>
  );
}
