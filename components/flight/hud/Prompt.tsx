import clsx from "clsx";
import { Navigation, TriangleAlert, type LucideIcon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Portrait } from "@/components/game/rivals/Portrait";
import { Button } from "@/components/ui/Button";
import { type Contact, describeDistance } from "@/lib/flight/contacts";
import { WARNING_SECONDS } from "@/lib/flight/world";
import { useVoyage, useVoyageState } from "@/lib/stores/flight/voyage-context";
import { COMMANDS } from "../input/commands";
import { Key } from "./Controls";
import { emblemOf } from "./emblems";
import styles from "./hud.module.css";

const VERBS: Record<Contact["kind"], string> = {
  station: "Dock",
  hostile: "Duel",
  visitor: "Hail",
  arena: "Look in",
  landmark: "Enter",
};

/** The one thing that needs a decision just now: a hunter, the autopilot, or whatever is in reach. */
export function Prompt(): ReactElement | null {
  const voyage = useVoyage();
  const { hunter, course, inReach, outOfBounds } = useVoyageState((state) => state.readout);
  const paused = useVoyageState(({ mode }) => mode === "paused");
  const engaged = useVoyageState(({ engaging }) => engaging !== null);
  const act = (label: string): ReactElement => (
    <Button tone="primary" aria-keyshortcuts="E" onClick={() => COMMANDS.act(voyage)}>
      {label} <Key>E</Key>
    </Button>
  );
  const breakOff = (label: string): ReactElement => (
    <Button aria-keyshortcuts="Q" onClick={() => COMMANDS.breakOff(voyage)}>
      {label} <Key>Q</Key>
    </Button>
  );

  if (engaged) return null;
  if (hunter) {
    return (
      <Card
        key={hunter.id}
        icon={TriangleAlert}
        face={hunter.id}
        title={`${hunter.name} is closing in`}
        text={hunter.style}
        alarm
      >
        {breakOff("Flee")}
        {act("Fight")}
        <span
          className={styles.fuse}
          style={{
            animationDuration: `${WARNING_SECONDS}s`,
            animationPlayState: paused ? "paused" : "running",
          }}
        />
      </Card>
    );
  }
  if (course) {
    return (
      <Card
        icon={Navigation}
        title={course.contact.name}
        text={`Autopilot · ${describeDistance(course.metres)}`}
      >
        {breakOff("Stop")}
      </Card>
    );
  }
  if (outOfBounds)
    return <Card icon={TriangleAlert} title="The edge of the sector" text="Turning you back." />;
  if (!inReach) return null;
  const { icon, caption } = emblemOf(inReach);
  return (
    <Card
      icon={icon}
      face={inReach.kind === "hostile" ? inReach.hostile.id : undefined}
      title={inReach.name}
      text={caption}
    >
      {act(VERBS[inReach.kind])}
    </Card>
  );
}

interface CardProps {
  icon: LucideIcon;
  /** A hostile, whose portrait takes the icon's place. */
  face?: string;
  title: string;
  text: string;
  alarm?: boolean;
  children?: ReactNode;
}

function Card({ icon: Icon, face, title, text, alarm, children }: CardProps): ReactElement {
  return (
    <div
      className={clsx(
        "panel pointer-events-auto relative flex max-w-full animate-rise flex-wrap items-center justify-end gap-2 overflow-clip p-2 pl-3",
        alarm && "border-bad/70",
      )}
    >
      <div className="mr-2 flex flex-auto short:basis-32 items-center gap-3">
        {face ? (
          <Portrait id={face} className="-ml-1 size-11 shrink-0 rounded-lg" />
        ) : (
          <Icon aria-hidden className="size-6 shrink-0 text-accent" />
        )}
        <p className="leading-tight">
          <span className="block font-display font-semibold">{title}</span>
          <span className="text-sm text-muted">{text}</span>
        </p>
      </div>
      {children}
    </div>
  );
}
