export const TICKS_PER_SECOND = 60;

/** A duration, in ticks. */
export const seconds = (count: number): number => Math.round(count * TICKS_PER_SECOND);
/** A speed, in units a tick. */
export const perSecond = (units: number): number => units / TICKS_PER_SECOND;
