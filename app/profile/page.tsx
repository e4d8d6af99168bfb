import type { Metadata } from "next";
import { Suspense, type ReactElement } from "react";
import { ProfilePage } from "@/components/profile/ProfilePage";
import { PageShell } from "@/components/shell/PageShell";
import { zonePicture } from "@/components/space/pictures";

export const metadata: Metadata = { title: "Profile" };

export default function Page(): ReactElement {
  return (
    <PageShell
      backdrop={
        <img
          src={zonePicture("rift")}
          alt=""
          className="absolute inset-x-0 top-0 -z-1 h-dvh w-full mask-b-from-40% object-cover opacity-45"
        />
      }
    >
      <h1 className="sr-only">Profile</h1>
      <Suspense>
        <ProfilePage />
      </Suspense>
    </PageShell>
  );
}
