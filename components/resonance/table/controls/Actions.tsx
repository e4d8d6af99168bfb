import { ArrowDownUp, Undo2 } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Button, IconButton } from "@/components/ui/Button";
import { capitalised } from "@/lib/engine/core/words";
import { EMPTY_DRAFT } from "@/lib/stores/resonance/draft";
import { useHandOrder } from "@/lib/stores/resonance/hand-order";
import { useTable } from "../table-model";
import styles from "../table.module.css";
import { confirmLabel } from "./instruction";

export function Actions({ hint }: { hint: ReactNode }): ReactElement {
  const table = useTable();
  const { view, prompt, cue, draft, obstacle, tooSoon, change, confirm, skip, skipToResult } = table;
  const { order, next } = useHandOrder();
  const untouched = !prompt || (draft.cards.length === 0 && !draft.ability && !draft.plane);
  return (
    <div className={styles.actions}>
      <Button
        tone={prompt ? "primary" : "plain"}
        size="lg"
        data-confirm={prompt?.kind ?? "none"}
        aria-keyshortcuts="P"
        data-prompt={prompt?.id}
        aria-disabled={prompt ? obstacle !== null || tooSoon : !cue && !skipToResult}
        className={styles.confirm}
        data-once
        onClick={prompt ? confirm : (skipToResult ?? skip)}
      >
        {confirmLabel(table)}
      </Button>
      <div className={styles.tools}>
        {view.viewer !== null && hint}
        <Button
          icon={ArrowDownUp}
          aria-label={`Sort the hand: by ${order}`}
          title="Sort the hand"
          onClick={next}
        >
          {capitalised(order)}
        </Button>
        <IconButton
          tone="plain"
          icon={Undo2}
          label="Clear your picks"
          disabled={untouched}
          onClick={() => change(EMPTY_DRAFT)}
        />
      </div>
    </div>
  );
}
