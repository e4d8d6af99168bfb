import type { Metadata } from "next";
import { Suspense, type ReactElement } from "react";
import { ProfilePage } from "@/components/profile/ProfilePage";
import { PageShell } from "@/components/shell/PageShell";

export const metadata: Metadata = { title: "Profile" };

export default function Page(): ReactElement {
  return (
    <PageShell>
      <h1 className="sr-only">Profile</h1>
      <Suspense>
        <ProfilePage />
      </Suspense>
    </PageShell>
  );
}
