import type { Metadata } from "next";
import type { ReactElement } from "react";
import { LessonList, LessonTile } from "@/components/resonance/tutorial/LessonList";
import { PageShell } from "@/components/shell/PageShell";
import { HERO_PICTURE } from "@/components/space/pictures";

export const metadata: Metadata = { title: "Tutorials" };

export default function TutorialsPage(): ReactElement {
  return (
    <PageShell title="Tutorials" lead="A few guided moves in the real game. Take them in any order.">
      <h2 className="eyebrow mb-2">Quantum Resonance</h2>
      <LessonList />
      <h2 className="eyebrow mt-6 mb-2">Card Combat</h2>
      <div>
        <LessonTile
          href="/tutorial/combat"
          eyebrow="Starter deck"
          title="Your first duel"
          className="sm:flex-row sm:items-center"
          art={<img src={HERO_PICTURE} alt="" className="h-32 w-full object-cover sm:w-1/2" />}
        >
          Energy, shields and the order of your cards, over three turns against a training ship.
        </LessonTile>
      </div>
    </PageShell>
  );
}
