import { History } from "lucide-react";
import type { ReactElement } from "react";
import { PageShell } from "@/components/shell/PageShell";
import { LinkButton } from "@/components/ui/Button";
import { EmptyState } from "@/components/ui/Placeholder";

export function Unavailable({ title, reason }: { title: string; reason: string }): ReactElement {
  const back = (
    <LinkButton tone="primary" href="/replays">
      Your replays
    </LinkButton>
  );
  return (
    <PageShell>
      <EmptyState icon={History} title={title} action={back}>
        {reason}
      </EmptyState>
    </PageShell>
  );
}
