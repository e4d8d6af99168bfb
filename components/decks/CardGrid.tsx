import { useDraggable, type UniqueIdentifier } from "@dnd-kit/core";
import clsx from "clsx";
import {
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from "react";
import { Tip } from "@/components/ui/Tip";

type Zone = "pool" | "deck";

export interface Tile<Id extends string> {
  id: Id;
  label: string;
  /** It takes no more copies. */
  spent?: boolean;
  face: ReactNode;
  enlarged: ReactNode;
}

export interface CardActions<Id extends string> {
  onAdd: (id: Id) => void;
  onRemove: (id: Id) => void;
}

interface CardGridProps<Id extends string> extends CardActions<Id> {
  zone: Zone;
  label: string;
  tiles: readonly Tile<Id>[];
  className: string;
}

export function parseTileId<Id extends string>(tileId: UniqueIdentifier): { zone: Zone; id: Id } {
  const [zone, id] = String(tileId).split(":") as [Zone, Id];
  return { zone, id };
}

/** Cards that move to the other side by click, drag or Enter. One tab stop: the arrow keys move within it. */
export function CardGrid<Id extends string>(props: CardGridProps<Id>): ReactElement {
  const { zone, label, tiles, className, onAdd, onRemove } = props;
  const list = useRef<HTMLUListElement>(null);
  const usingKeys = useRef(false);
  const [focused, setFocused] = useState(0);
  const stop = Math.min(focused, tiles.length - 1);
  const buttons = (): HTMLElement[] => [...(list.current?.querySelectorAll("button") ?? [])];

  // Removing a card's last copy takes the focus with it: hand it to the neighbour.
  useLayoutEffect(() => {
    if (usingKeys.current && document.activeElement === document.body) buttons()[stop]?.focus();
  }, [tiles.length, stop]);

  const pressKey = (event: KeyboardEvent): void => {
    usingKeys.current = true;
    const id = tiles[stop]?.id;
    if (id === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
    const next = neighbour(buttons(), stop, event.key);
    if (next) next.focus();
    else if (["+", "="].includes(event.key)) onAdd(id);
    else if (["-", "Delete", "Backspace"].includes(event.key)) onRemove(id);
    else return;
    event.preventDefault();
  };

  return (
    <ul
      ref={list}
      aria-label={label}
      className={clsx("grid", className)}
      onKeyDown={pressKey}
      onPointerDown={() => (usingKeys.current = false)}
    >
      {tiles.map((tile, index) => (
        <CardTile
          key={tile.id}
          zone={zone}
          tile={tile}
          isStop={index === stop}
          onFocus={() => setFocused(index)}
          onClick={() => (zone === "pool" ? onAdd : onRemove)(tile.id)}
          onRightClick={() => onRemove(tile.id)}
        />
      ))}
    </ul>
  );
}

function neighbour(buttons: readonly HTMLElement[], index: number, key: string): HTMLElement | undefined {
  const leftOf = (button?: HTMLElement): number | undefined => button?.getBoundingClientRect().left;
  const inColumn = (button: HTMLElement): boolean => leftOf(button) === leftOf(buttons[index]);
  const moves: Record<string, () => HTMLElement | undefined> = {
    ArrowLeft: () => buttons[index - 1],
    ArrowRight: () => buttons[index + 1],
    ArrowUp: () => buttons.slice(0, index).findLast(inColumn),
    ArrowDown: () => buttons.slice(index + 1).find(inColumn),
    Home: () => buttons[0],
    End: () => buttons.at(-1),
  };
  return moves[key]?.();
}

interface CardTileProps {
  zone: Zone;
  tile: Tile<string>;
  isStop: boolean;
  onFocus: () => void;
  onClick: () => void;
  onRightClick: () => void;
}

function CardTile({ zone, tile, isStop, onFocus, onClick, onRightClick }: CardTileProps): ReactElement {
  const { setNodeRef, listeners, isDragging } = useDraggable({ id: `${zone}:${tile.id}` });
  return (
    <li
      ref={setNodeRef}
      {...listeners}
      className={clsx(
        "touch-pan-y select-none",
        zone === "deck" && "animate-fade-in",
        isDragging && "*:opacity-40",
      )}
      onContextMenu={(event) => {
        // A long press is a context menu too, and only enlarges the card.
        if (event.button === 2 && !event.defaultPrevented) onRightClick();
        event.preventDefault();
      }}
    >
      <Tip bare side={zone === "deck" ? "left" : "top"} content={tile.enlarged}>
        <button
          type="button"
          aria-label={tile.label}
          aria-disabled={tile.spent}
          tabIndex={isStop ? 0 : -1}
          onFocus={onFocus}
          onClick={onClick}
          className="group relative block w-full rounded-md text-left"
        >
          {tile.face}
        </button>
      </Tip>
    </li>
  );
}
