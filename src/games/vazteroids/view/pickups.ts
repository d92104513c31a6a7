import { COLOUR } from "../../../core/palette.ts";
import { seconds } from "../../../core/time.ts";
import { TAU } from "../../../core/trig.ts";
import type { Blast, Pickup, PickupKind } from "../rules/state.ts";
import { BLAST, PICKUP } from "../rules/tuning.ts";
import { TINT } from "./colours.ts";
import { type Scene, show, throb, wrapped } from "./scene.ts";

const ICONS: Record<PickupKind, string> = {
  spread: "M0 6V-7M-2 6-6-4M2 6 6-4",
  pierce: "M0 7V-7M-3-4 0-7 3-4M-6 2H-3M3 2H6",
  rapid: "M-5-1 0-6 5-1M-5 6 0 1 5 6",
  homing: "M0-4A4 4 0 1 0 .1-4M0-8V-4M0 4V8M-8 0H-4M4 0H8",
  bomb: "M-1-3A4.5 4.5 0 1 0-.9-3M2-2 5-6 7-5",
  slow: "M-4-6H4L-4 6H4z",
  charge: "M0-7 6-4Q6 4 0 7Q-6 4-6-4z",
};

export function drawPickup(scene: Scene, pickup: Pickup): void {
  const { pen } = scene;
  const { kind, radius, life } = pickup;
  const stroke = TINT[kind];
  const left = life / PICKUP.life;

  show(scene, pickup, () =>
    pen.fade(0.2 + life / seconds(1), () => {
      pen.light(0, 0, 32, stroke, 0.3 + 0.3 * throb(scene, 60));
      pen.sprite(kind, 0, 0, radius + 4, () => {
        pen.circle(0, 0, radius, { fill: stroke });
        pen.path(ICONS[kind], { stroke: COLOUR.ink, width: 2.2 });
      });
      pen.arc(0, 0, radius + 4, -TAU / 4, TAU * (left - 0.25), { stroke, width: 1.5 });
    }),
  );
}

export function drawBlast({ pen, lag }: Scene, blast: Blast): void {
  const { reach, speed } = BLAST[blast.kind];
  const radius = Math.max(0, blast.radius - speed * lag);
  const stroke = TINT[blast.kind];
  const alpha = Math.min(1, 0.25 + 2.5 * (1 - radius / reach));
  wrapped(pen, blast, radius, () => {
    pen.circle(0, 0, radius * 0.9, { stroke, width: radius * 0.2, alpha: alpha * 0.12 });
    pen.circle(0, 0, radius, { stroke, width: 3, alpha });
  });
}
