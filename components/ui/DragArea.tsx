import {
  DndContext,
  PointerSensor,
  pointerWithin,
  useSensor,
  useSensors,
  type DndContextProps,
} from "@dnd-kit/core";
import { useId, type ReactElement } from "react";

const POINTER_OPTIONS = { activationConstraint: { distance: 10 } };

const silent = (): undefined => undefined;
/** All that a drag does can also be done by keyboard, and each screen announces the result itself. */
const ACCESSIBILITY = {
  announcements: { onDragStart: silent, onDragOver: silent, onDragEnd: silent, onDragCancel: silent },
  screenReaderInstructions: { draggable: "" },
  restoreFocus: false,
};

/** dnd-kit's context, set up the same way wherever cards are dragged. */
export function DragArea(props: DndContextProps): ReactElement {
  const sensors = useSensors(useSensor(PointerSensor, POINTER_OPTIONS));
  return (
    <DndContext
      id={useId()}
      sensors={sensors}
      autoScroll={false}
      accessibility={ACCESSIBILITY}
      collisionDetection={pointerWithin}
      {...props}
    />
  );
}
