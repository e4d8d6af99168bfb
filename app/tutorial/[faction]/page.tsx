import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { GuidedGame } from "@/components/resonance/tutorial/GuidedGame";
import { deckOf } from "@/components/resonance/tutorial/lessons";
import { FACTION_IDS, factionSchema, type Faction } from "@/lib/engine/resonance/factions";

interface LessonPageProps {
  params: Promise<{ faction: string }>;
}

export const dynamicParams = false;

export function generateStaticParams(): { faction: Faction }[] {
  return FACTION_IDS.map((faction) => ({ faction }));
}

async function factionIn({ params }: LessonPageProps): Promise<Faction> {
  return factionSchema.safeParse((await params).faction).data ?? notFound();
}

export async function generateMetadata(props: LessonPageProps): Promise<Metadata> {
  return { title: `Learn ${deckOf(await factionIn(props)).name}` };
}

export default async function LessonPage(props: LessonPageProps): Promise<ReactElement> {
  return <GuidedGame faction={await factionIn(props)} />;
}
