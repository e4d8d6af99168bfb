import type { ReactElement } from "react";
import { ConfirmDialog } from "@/components/ui/Dialog";
import { sumBy } from "@/lib/engine/core/list";
import { counted, figure } from "@/lib/engine/core/words";
import { levelOf } from "@/lib/progression/levels";
import type { Profile } from "@/lib/progression/profile";
import { useProfile } from "@/lib/stores/profile";
import type { SaveContents } from "@/lib/stores/save";
import { describeTime } from "./download-save";

const PROBLEMS_SHOWN = 8;

interface ImportDialogProps {
  contents: SaveContents;
  onConfirm: () => void;
  onClose: () => void;
}

function describePilot({ xp, cards, dust }: Profile): string {
  const copies = sumBy(Object.values(cards), (count) => count);
  return `level ${levelOf(xp).level}, ${counted(copies, "card")}, ${figure(dust)} dust`;
}

/** Says what an import would change, before it does. */
export function ImportDialog({ contents, onConfirm, onClose }: ImportDialogProps): ReactElement {
  const { exportedAt, profile, settings, decks, games, problems } = contents;
  const current = useProfile();
  return (
    <ConfirmDialog
      title="Import this save?"
      confirmLabel="Import"
      tone="primary"
      onConfirm={onConfirm}
      onClose={onClose}
    >
      <p>Exported {describeTime(exportedAt)}.</p>
      <ul className="list-disc space-y-1.5 pl-5">
        {profile && (
          <li>
            Its pilot (<span className="text-ink">{describePilot(profile)}</span>) replaces yours
            {current && ` (${describePilot(current)})`}. Any progress you have is set aside, so you can go
            back.
          </li>
        )}
        <li>
          It holds <span className="text-ink">{counted(decks.length, "deck")}</span> and{" "}
          <span className="text-ink">{counted(games.length, "game")}</span>. Your own are kept too.
        </li>
        {settings && <li>Its settings replace yours.</li>}
      </ul>
      {problems.length > 0 && (
        <ul
          aria-label="Problems"
          className="space-y-1.5 rounded-lg border border-warn/40 bg-warn/8 p-3 text-sm wrap-anywhere text-warn"
        >
          {problems.slice(0, PROBLEMS_SHOWN).map((problem, index) => (
            <li key={index}>{problem}</li>
          ))}
          {problems.length > PROBLEMS_SHOWN && <li>And {problems.length - PROBLEMS_SHOWN} more.</li>}
        </ul>
      )}
    </ConfirmDialog>
  );
}
