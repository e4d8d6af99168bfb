import { createContext, use, useState } from "react";
import { useJustAppeared } from "@/components/ui/press-guard";
import { SOUNDS } from "@/lib/audio/common-sounds";
import { formationChord } from "@/lib/audio/resonance/chord";
import { playSound } from "@/lib/audio/synth";
import type { Seat } from "@/lib/engine/core/contract";
import type { Result } from "@/lib/engine/core/result";
import { wasteWarning } from "@/lib/engine/resonance/advice";
import { preview } from "@/lib/engine/resonance/preview";
import type {
  ResonanceAction,
  ResonanceEvent,
  ResonancePreview,
  ResonancePrompt,
  ResonanceView,
} from "@/lib/engine/resonance/types";
import type { SeatedPlayer } from "@/lib/stores/game-store";
import type { Cue } from "@/lib/stores/playback";
import { actionOf, draftOf, EMPTY_DRAFT, refusalOf, type TableDraft } from "@/lib/stores/resonance/draft";
import { useShow, type RunningShow } from "./show/use-show";

/** One game as it is on screen, whether it stands alone or belongs to a match. */
export interface TableSource {
  view: ResonanceView;
  prompt: ResonancePrompt | null;
  cue: Cue<ResonanceEvent> | null;
  log: readonly ResonanceEvent[];
  players: readonly SeatedPlayer[];
  submit: (action: ResonanceAction) => Promise<boolean>;
  skip: () => void;
  /** What was picked before a reload, and the way to store picks for the next one. */
  plannedMove: ResonanceAction | null;
  plan: (action: ResonanceAction) => void;
  /** Set once only NPCs are left playing. */
  skipToResult?: () => void;
  /** Why a legal move is not wanted just now, as in a lesson. */
  objection?: (draft: TableDraft) => string | null;
}

export interface TableModel extends TableSource {
  /** The seat at the bottom of the screen. */
  near: Seat;
  draft: TableDraft;
  /** What the draft would score, while the Main phase is open. */
  forecast: ResonancePreview | null;
  /** Why the draft cannot be confirmed. */
  obstacle: string | null;
  /** The prompt has only just opened, so an empty answer would be a second press meant for the last one. */
  tooSoon: boolean;
  /** An answer to the player's last move, shown in place of the usual instruction. */
  remark: Remark | null;
  /** The score that is being counted. */
  show: RunningShow | null;
  change: (draft: TableDraft) => void;
  attempt: (result: Result<TableDraft>) => void;
  suggest: (action: ResonanceAction) => void;
  confirm: () => void;
}

interface Remark {
  tone: "hint" | "refusal" | "warning";
  text: string;
}

interface Held {
  prompt: ResonancePrompt;
  turn: number;
  draft: TableDraft;
  remark: Remark | null;
}

const HINT: Remark = { tone: "hint", text: "The hard NPC would do this. Confirm it, or change it." };
const PICK_LOUDNESS = 0.35;

export function useTableModel(source: TableSource): TableModel {
  const { view, prompt, plannedMove, plan, submit, objection } = source;
  const [held, setHeld] = useState<Held | null>(null);
  // Between people the viewer is nobody, and the table should not spin round meanwhile.
  const [near, setNear] = useState(view.viewer ?? 0);
  if (view.viewer !== null && view.viewer !== near) setNear(view.viewer);

  const current = held && stillApplies(held, source) ? held : null;
  if (prompt && plannedMove && !current)
    setHeld({ prompt, turn: view.turn, draft: draftOf(plannedMove), remark: null });
  const draft = current?.draft ?? EMPTY_DRAFT;
  const hold = (next: TableDraft, remark: Remark | null): void => {
    if (!prompt) return;
    setHeld({ prompt, turn: view.turn, draft: next, remark });
    plan(actionOf({ view, prompt, draft: next }));
  };
  const refuse = (text: string): void => {
    playSound(SOUNDS.refused);
    hold(draft, { tone: "refusal", text });
  };
  const change = (next: TableDraft): void => {
    const grew = prompt?.kind === "main" && !next.plane && next.cards.length > draft.cards.length;
    if (grew) playSound(formationChord(next.cards, PICK_LOUDNESS));
    else playSound(next.cards.length < draft.cards.length ? SOUNDS.putBack : SOUNDS.pick);
    hold(next, null);
  };
  const obstacle = prompt && (objection?.(draft) ?? refusalOf({ view, prompt, draft })?.message ?? null);
  const forecast = prompt?.kind === "main" && !draft.plane ? preview(view, draft) : null;
  const warning = forecast && !obstacle ? wasteWarning(view, draft, forecast) : null;
  const tooSoon = useJustAppeared(prompt?.id) && draft.cards.length === 0 && !draft.ability;
  const show = useShow(source.cue, view);

  return {
    ...source,
    near,
    draft,
    forecast,
    obstacle,
    tooSoon,
    remark: prompt && (current?.remark ?? (warning ? { tone: "warning", text: warning } : null)),
    show,
    change,
    attempt: (result) => (result.ok ? change(result.value) : refuse(result.refusal.message)),
    suggest: (action) => hold(draftOf(action), HINT),
    confirm() {
      if (tooSoon) return;
      if (obstacle) refuse(obstacle);
      else if (prompt) void submit(actionOf({ view, prompt, draft }));
    },
  };
}

/** A confirmed formation stays laid out while its ability is shown, until the game puts it on the table. */
function stillApplies(held: Held, { view, prompt }: TableSource): boolean {
  if (prompt) return prompt.id === held.prompt.id;
  const awaitingFormation = !held.draft.plane && view.phase === "main" && view.formation.length === 0;
  return (
    held.prompt.kind === "main" && held.turn === view.turn && view.viewer === view.active && awaitingFormation
  );
}

export const TableContext = createContext<TableModel | null>(null);

export function useTable(): TableModel {
  const model = use(TableContext);
  if (!model) throw new Error("This component belongs inside a Table.");
  return model;
}
