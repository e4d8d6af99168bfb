import { CalendarDays } from "lucide-react";
import type { ReactElement } from "react";
import { DAILY_HREF } from "@/components/game/links";
import { PageShell } from "@/components/shell/PageShell";
import { LinkButton } from "@/components/ui/Button";
import { EmptyState } from "@/components/ui/Placeholder";

export function NoRun({ title, reason }: { title: string; reason: string }): ReactElement {
  const back = (
    <LinkButton tone="primary" href={DAILY_HREF}>
      Today&apos;s runs
    </LinkButton>
  );
  return (
    <PageShell>
      <h1 className="sr-only">Daily run</h1>
      <EmptyState icon={CalendarDays} title={title} action={back}>
        {reason}
      </EmptyState>
    </PageShell>
  );
}
