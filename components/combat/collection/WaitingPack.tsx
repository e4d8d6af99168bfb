import { PackageOpen } from "lucide-react";
import type { ReactElement } from "react";
import { OnceButton } from "@/components/ui/OnceButton";
import { counted } from "@/lib/engine/core/words";
import { levelPacksDue } from "@/lib/progression/levels";
import type { PackOffer, Profile } from "@/lib/progression/profile";
import { claimLevelPack } from "@/lib/stores/collection";

interface WaitingPackProps {
  profile: Profile;
  onOpen: (offer: PackOffer) => void;
}

/** The pack that the pilot has yet to choose from, or else the next one that a level has earned. */
export function WaitingPack({ profile, onOpen }: WaitingPackProps): ReactElement | null {
  const { packOffer } = profile;
  const [due, ...later] = levelPacksDue(profile);
  const name = packOffer?.name ?? due?.pack.name;
  if (!name) return null;

  async function open(): Promise<void> {
    const offer = packOffer ?? (due && (await claimLevelPack(due.level)));
    if (offer) onOpen(offer);
  }

  return (
    <section aria-label="Waiting pack" className="panel flex items-center gap-3 border-good/50 px-4 py-3">
      <PackageOpen aria-hidden className="size-8 shrink-0 text-good max-sm:hidden" />
      <p className="flex-1 text-sm text-muted">
        <b className="block font-display text-base text-good">Your {name} is waiting</b>
        {packOffer ? "You have yet to choose a card from it." : `A prize for level ${due?.level}.`}
        {!packOffer && later.length > 0 && ` ${counted(later.length, "more pack")} after this.`}
      </p>
      <OnceButton tone="primary" onPress={open}>
        {packOffer ? "Choose" : "Open"}
      </OnceButton>
    </section>
  );
}
