import { Download, Trash2 } from "lucide-react";
import { useState, type ReactElement } from "react";
import { IconButton } from "@/components/ui/Button";
import { ConfirmDialog } from "@/components/ui/Dialog";
import { asideAsFile, type KeptAside } from "@/lib/stores/save";
import { describeTime, downloadSave } from "./download-save";

interface SetAsideListProps {
  asides: readonly KeptAside[];
  onDelete: (aside: KeptAside) => void;
}

export function SetAsideList({ asides, onDelete }: SetAsideListProps): ReactElement {
  const [doomed, setDoomed] = useState<KeptAside | null>(null);
  return (
    <div className="space-y-2 pt-1">
      <h4 className="eyebrow">Set aside</h4>
      <p className="text-sm text-muted">
        No longer in use, but kept as it was. Each downloads as a file you can import.
      </p>
      <ul aria-label="Set aside" className="divide-y divide-line rounded-xl border border-line bg-deep">
        {asides.map((aside) => (
          <li key={aside.key} className="flex items-center py-1.5 pr-1 pl-3">
            <div className="min-w-0 flex-1 text-sm">
              <p>{aside.label}</p>
              <p className="text-xs wrap-anywhere text-muted">
                {describeTime(aside.at)} · {aside.reason}
              </p>
            </div>
            <IconButton
              icon={Download}
              label={`Download: ${aside.label}`}
              onClick={() => downloadSave("set-aside", asideAsFile(aside))}
            />
            <IconButton icon={Trash2} label={`Delete: ${aside.label}`} onClick={() => setDoomed(aside)} />
          </li>
        ))}
      </ul>
      {doomed && (
        <ConfirmDialog
          title="Delete this for good?"
          confirmLabel="Delete"
          onConfirm={() => onDelete(doomed)}
          onClose={() => setDoomed(null)}
        >
          <p>
            {doomed.label}, set aside on {describeTime(doomed.at)}. The save in use is not affected.
          </p>
        </ConfirmDialog>
      )}
    </div>
  );
}
