import type { ReactElement, ReactNode } from "react";
import { Handicaps } from "@/components/game/run/LaunchFields";
import { SummaryPart } from "@/components/game/run/RunSummary";
import { Dialog } from "@/components/ui/Dialog";
import { at } from "@/lib/engine/core/list";
import { counted } from "@/lib/engine/core/words";
import { abilitiesOf, describeAbility } from "@/lib/engine/resonance/abilities";
import { openingTrial, type RunBuild } from "@/lib/engine/resonance/ascent/trials";
import { FACTIONS } from "@/lib/engine/resonance/factions";
import { describeRelic } from "@/lib/engine/resonance/trial/text";
import { ABILITY_ICONS } from "../table/controls/ability-icons";
import { CardList, READABLE_CARDS } from "./Deck";
import { RelicPicture } from "./pictures";

function Line({
  picture,
  name,
  children,
}: {
  picture: ReactNode;
  name: string;
  children: ReactNode;
}): ReactElement {
  return (
    <li className="flex items-center gap-2.5 text-sm leading-tight text-[#cbd6f0] low:text-xs">
      <span className="w-11 shrink-0 low:w-8">{picture}</span>
      <p>
        <b className="font-display text-[1.1em] text-ink">{name}.</b> {children}
      </p>
    </li>
  );
}

/** A build's relics and its faction's abilities, each with its rules. */
export function Powers({ run, className }: { run: RunBuild; className: string }): ReactElement {
  const { faction } = run.config;
  const { abilities } = openingTrial(run, 0, null);
  return (
    <ul aria-label="Relics and abilities" className={className}>
      {run.build.relics.map(({ relic, charges }) => (
        <Line key={relic.id} name={relic.name} picture={<RelicPicture id={relic.id} />}>
          {describeRelic(relic)}{" "}
          {relic.grows && <span className="text-warn">It has {counted(charges, "charge")}.</span>}
        </Line>
      ))}
      {abilitiesOf(faction, abilities).map((id) => {
        const { name, text, cost, costText, cooldownText } = describeAbility(id, abilities);
        const Icon = ABILITY_ICONS[id];
        const picture = (
          <Icon
            aria-hidden
            className="size-full rounded-full border bg-current/10 p-[22%]"
            style={{ color: `var(--color-${faction})` }}
          />
        );
        return (
          <Line key={id} name={name} picture={picture}>
            {text}{" "}
            <span className="text-muted">
              {cost > 0 && `${costText}. `}
              {cooldownText}.
            </span>
          </Line>
        );
      })}
    </ul>
  );
}

/** All that the run has put together. */
export function BuildDialog({ run, onClose }: { run: RunBuild; onClose: () => void }): ReactElement {
  const { faction, tier, content } = run.config;
  const { deck } = run.build;
  return (
    <Dialog title={`Your ${FACTIONS[faction].name}`} size="lg" onClose={onClose}>
      <div tabIndex={0} role="group" aria-label="Build" className="space-y-4 rounded-lg">
        <SummaryPart title={counted(deck.length, "card")}>
          <CardList run={run} cards={deck} label="Deck" className={READABLE_CARDS} />
        </SummaryPart>
        <SummaryPart title="Relics and abilities">
          <Powers run={run} className="grid gap-x-4 gap-y-2 sm:grid-cols-2" />
          <p className="mt-2 text-sm text-muted">Your faction scores {FACTIONS[faction].bonus}</p>
        </SummaryPart>
        {tier > 0 && (
          <SummaryPart title={`Tier ${tier}`}>
            <Handicaps tier={tier} textOf={(one) => at(content.tiers, one - 1).text} />
          </SummaryPart>
        )}
      </div>
    </Dialog>
  );
}
