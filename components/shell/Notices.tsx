"use client";

import { CircleCheck, Info, TriangleAlert, X } from "lucide-react";
import { useEffect, type ReactElement } from "react";
import { Button, IconButton } from "@/components/ui/Button";
import { dismissNotice, useNotices, type Notice } from "@/lib/stores/notices";
import { offerBackupAdvice, relaySaveFaults } from "@/lib/stores/save-notices";

const ICONS = {
  info: <Info aria-hidden className="size-5 shrink-0 text-accent" />,
  success: <CircleCheck aria-hidden className="size-5 shrink-0 text-good" />,
  warning: <TriangleAlert aria-hidden className="size-5 shrink-0 text-warn" />,
};

export function Notices(): ReactElement {
  const notices = useNotices((state) => state.notices);
  useEffect(() => relaySaveFaults(), []);
  return (
    <section
      aria-label="Notices"
      aria-live="polite"
      className="pointer-events-none fixed inset-x-3 top-3 z-70 flex flex-col items-center gap-2"
    >
      {notices.map((notice) => (
        <NoticeCard key={notice.id} notice={notice} />
      ))}
    </section>
  );
}

function NoticeCard({ notice: { id, tone, text, action } }: { notice: Notice }): ReactElement {
  return (
    <div className="panel pointer-events-auto flex max-w-lg animate-rise items-center gap-3 bg-deep py-1 pr-1 pl-4 shadow-2xl">
      {ICONS[tone]}
      <p className="min-w-0 py-1.5 text-sm wrap-break-word">{text}</p>
      {action && (
        <Button
          size="sm"
          onClick={() => {
            dismissNotice(id);
            action.run();
          }}
        >
          {action.label}
        </Button>
      )}
      <IconButton icon={X} label="Dismiss" onClick={() => dismissNotice(id)} />
    </div>
  );
}

/** Says once, away from any game, that the browser has not promised to keep the save. */
export function BackupAdvice(): null {
  useEffect(() => offerBackupAdvice(), []);
  return null;
}
