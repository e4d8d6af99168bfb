import { Compass } from "lucide-react";
import type { ReactElement } from "react";
import { PageShell } from "@/components/shell/PageShell";
import { LinkButton } from "@/components/ui/Button";
import { EmptyState } from "@/components/ui/Placeholder";

export default function NotFound(): ReactElement {
  const home = (
    <LinkButton tone="primary" href="/">
      Back to the games
    </LinkButton>
  );
  return (
    <PageShell>
      <EmptyState icon={Compass} title="Nothing at these coordinates" action={home}>
        There is no page at this address, in any of the four dimensions.
      </EmptyState>
    </PageShell>
  );
}
