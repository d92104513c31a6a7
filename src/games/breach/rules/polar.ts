// Places as seen from the centre of the field.
import { length, type Point } from "../../../core/geometry.ts";
import { atan2, cos, sin } from "../../../core/trig.ts";
import { CENTRE } from "./tuning.ts";

export const bearingOf = ({ x, y }: Point): number => atan2(y - CENTRE.y, x - CENTRE.x);

export const distanceOf = ({ x, y }: Point): number => length(x - CENTRE.x, y - CENTRE.y);

export const pointAt = (bearing: number, distance: number): Point => ({
  x: CENTRE.x + distance * cos(bearing),
  y: CENTRE.y + distance * sin(bearing),
});
