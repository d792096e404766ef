/** A press that moves less than this is a tap. */
export const TAP_SLOP = 6;
const LINE_PIXELS = 30;

/** A sideways wheel pans by `across`, and any other zooms by `factor`. */
export function wheelMove({ deltaX, deltaY, deltaMode, ctrlKey }: WheelEvent): { across: number; factor: number } {
  const unit = deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS;
  return {
    across: Math.abs(deltaX) > Math.abs(deltaY) ? -deltaX * unit : 0,
    // A trackpad's pinch comes as small wheel events with Ctrl held.
    factor: Math.exp(-deltaY * unit * (ctrlKey && Math.abs(deltaY) < 50 ? 0.01 : 0.0025)),
  };
}
