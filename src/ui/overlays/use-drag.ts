import { type PointerEvent, type RefObject, useRef } from "react";

/** How much of a dragged box always stays on screen. */
const MARGIN_PX = 80;

const clamp = (value: number, min: number, max: number): number =>
  Math.min(Math.max(value, min), max);

/** Lets a handle move a box. It writes the style directly, so dragging renders nothing. */
export function useDrag<Box extends HTMLElement>(): [
  RefObject<Box | null>,
  (event: PointerEvent<HTMLElement>) => void,
] {
  const box = useRef<Box>(null);
  const offset = useRef({ x: 0, y: 0 });

  function startDrag({
    currentTarget: handle,
    target,
    button,
    pointerId,
    clientX,
    clientY,
  }: PointerEvent<HTMLElement>): void {
    const moved = box.current;
    if (!moved || button !== 0 || (target as Element).closest("button, a")) return;
    const from = offset.current;
    const { left, right, top } = moved.getBoundingClientRect();

    handle.setPointerCapture(pointerId);
    handle.onlostpointercapture = () => (handle.onpointermove = null);
    handle.onpointermove = (move) => {
      const x =
        from.x + clamp(move.clientX - clientX, MARGIN_PX - right, innerWidth - MARGIN_PX - left);
      const y = from.y + clamp(move.clientY - clientY, -top, innerHeight - MARGIN_PX - top);
      offset.current = { x, y };
      moved.style.translate = `${x}px ${y}px`;
    };
  }

  return [box, startDrag];
}
