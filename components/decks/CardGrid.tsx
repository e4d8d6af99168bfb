import { useDraggable, type UniqueIdentifier } from "@dnd-kit/core";
import clsx from "clsx";
import {
  useLayoutEffect,
  useRef,
  type HTMLAttributes,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from "react";
import { useArrowGrid } from "@/components/ui/keys";
import { Tip } from "@/components/ui/Tip";
import { useMedia } from "@/lib/stores/media";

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
  const { stop, onKeyDown, button } = useArrowGrid(tiles.length);
  // On a laptop, an enlarged card fits neither above nor below one in the middle of the screen.
  const hasRoomBeside = useMedia("(min-width: 64rem)");

  // Removing a card's last copy takes the focus with it: hand it to the neighbour.
  useLayoutEffect(() => {
    if (usingKeys.current && document.activeElement === document.body)
      list.current?.querySelectorAll("button")[stop]?.focus();
  }, [tiles.length, stop]);

  const pressKey = (event: KeyboardEvent): void => {
    usingKeys.current = true;
    const id = tiles[stop]?.id;
    if (id === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
    if (["+", "="].includes(event.key)) onAdd(id);
    else if (["-", "Delete", "Backspace"].includes(event.key)) onRemove(id);
    else return onKeyDown(event);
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
          side={zone === "deck" ? "left" : hasRoomBeside ? "right" : "top"}
          focus={button(index)}
          onClick={() => (zone === "pool" ? onAdd : onRemove)(tile.id)}
          onRightClick={() => onRemove(tile.id)}
        />
      ))}
    </ul>
  );
}

interface CardTileProps {
  zone: Zone;
  tile: Tile<string>;
  /** Where it is enlarged. */
  side: "left" | "right" | "top";
  focus: HTMLAttributes<HTMLElement>;
  onClick: () => void;
  onRightClick: () => void;
}

function CardTile({ zone, tile, side, focus, onClick, onRightClick }: CardTileProps): ReactElement {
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
      <Tip bare side={side} content={tile.enlarged}>
        <button
          type="button"
          aria-label={tile.label}
          aria-disabled={tile.spent}
          {...focus}
          onClick={onClick}
          className="group relative block w-full rounded-md text-left"
        >
          {tile.face}
        </button>
      </Tip>
    </li>
  );
}
