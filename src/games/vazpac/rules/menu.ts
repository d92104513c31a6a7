// The twenty foods.

/** `tiers` are those in which a course is served. */
export const COURSES = {
  fruit: {
    points: 100,
    tiers: [0],
    kinds: ["cherries", "strawberry", "banana", "grapes", "melon", "pineapple"],
  },
  vegetable: { points: 300, tiers: [1, 2], kinds: ["carrot", "broccoli", "corn", "aubergine", "mushroom"] },
  gun: { points: 500, tiers: [1, 2], kinds: ["raygun", "blaster"] },
  flower: { points: 700, tiers: [2], kinds: ["daisy", "tulip", "sunflower"] },
  bug: { points: 700, tiers: [2], kinds: ["ladybird", "caterpillar"] },
  sweet: { points: 1000, tiers: [2], kinds: ["cake", "lollipop"] },
} as const;

type Course = (typeof COURSES)[keyof typeof COURSES];
export type FoodKind = Course["kinds"][number];

export const FOOD_KINDS: readonly FoodKind[] = Object.values(COURSES).flatMap((course) => course.kinds);

export const courseOf = (kind: FoodKind): Course =>
  Object.values(COURSES).find((course) => course.kinds.some((listed) => listed === kind))!;

export const menuOf = (tier: number): FoodKind[] =>
  FOOD_KINDS.filter((kind) => courseOf(kind).tiers.some((served) => served === tier));
