import { ChevronLeft, ChevronRight } from "lucide-react";
import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactElement } from "react";
import { CardDetail } from "@/components/resonance/gallery/CardDetail";
import { PageShell } from "@/components/shell/PageShell";
import { LinkButton } from "@/components/ui/Button";
import { at } from "@/lib/engine/core/list";
import { CARD_IDS, cardOf, CARDS, isCardId, SUIT_INFO, type Card } from "@/lib/engine/resonance/cards";

interface CardPageProps {
  params: Promise<{ id: string }>;
}

export const dynamicParams = false;

export function generateStaticParams(): { id: string }[] {
  return CARD_IDS.map((id) => ({ id }));
}

async function cardIn({ params }: CardPageProps): Promise<Card> {
  const { id } = await params;
  return isCardId(id) ? cardOf(id) : notFound();
}

export async function generateMetadata(props: CardPageProps): Promise<Metadata> {
  return { title: (await cardIn(props)).name };
}

export default async function CardPage(props: CardPageProps): Promise<ReactElement> {
  const card = await cardIn(props);
  const neighbours = [
    { step: -1, word: "Previous", icon: ChevronLeft },
    { step: 1, word: "Next", icon: ChevronRight },
  ].map(({ step, word, icon }) => {
    const { id, name, label } = at(CARDS, (card.index + step + CARDS.length) % CARDS.length);
    return (
      <LinkButton
        key={word}
        href={`/cards/${id}`}
        icon={icon}
        aria-label={`${word}: ${name}`}
        className={step > 0 ? "flex-row-reverse" : undefined}
      >
        {label}
      </LinkButton>
    );
  });
  return (
    <PageShell
      title={card.name}
      lead={`Value ${card.value}, on the ${SUIT_INFO[card.suit].axis} axis.`}
      actions={neighbours}
    >
      <CardDetail card={card} />
    </PageShell>
  );
}
