// Engines disagree in the last bits of Math.sin and its kin. These use only the operations that
// IEEE 754 defines exactly, so they agree everywhere, and they are good to about 1e-13.

export const TAU = 2 * Math.PI;
const QUARTER = Math.PI / 2;

export const degrees = (count: number): number => (count * Math.PI) / 180;

/** The same direction, from -π to π. */
export const wrapAngle = (angle: number): number => angle - TAU * Math.round(angle / TAU);

function sinOfQuarters(angle: number, extraQuarters: number): number {
  const quarters = Math.round(angle / QUARTER);
  const x = angle - quarters * QUARTER;
  const s = x * x;
  const quadrant = (quarters + extraQuarters) & 3;
  const value =
    quadrant & 1
      ? 1 +
        s *
          (-1 / 2 +
            s *
              (1 / 24 +
                s *
                  (-1 / 720 + s * (1 / 40320 + s * (-1 / 3628800 + s * (1 / 479001600 - s / 87178291200))))))
      : x *
        (1 +
          s *
            (-1 / 6 +
              s * (1 / 120 + s * (-1 / 5040 + s * (1 / 362880 + s * (-1 / 39916800 + s / 6227020800))))));
  return quadrant & 2 ? -value : value;
}

export const sin = (angle: number): number => sinOfQuarters(angle, 0);
export const cos = (angle: number): number => sinOfQuarters(angle, 1);

/** For 0 to 1. Halving the angle twice leaves one small enough for a short series. */
function atan(slope: number): number {
  const half = slope / (1 + Math.sqrt(1 + slope * slope));
  const x = half / (1 + Math.sqrt(1 + half * half));
  const s = x * x;
  return (
    4 *
    x *
    (1 -
      s *
        (1 / 3 -
          s * (1 / 5 - s * (1 / 7 - s * (1 / 9 - s * (1 / 11 - s * (1 / 13 - s * (1 / 15 - s / 17))))))))
  );
}

/** As Math.atan2, but blind to the sign of zero, which a JSON round trip loses. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const down = Math.abs(y);
  if (across === 0 && down === 0) return 0;
  const first = down <= across ? atan(down / across) : QUARTER - atan(across / down);
  const upper = x < 0 ? Math.PI - first : first;
  return y < 0 ? -upper : upper;
}
