// What addresses may hold, for the API and the pages alike.
import * as v from "valibot";
import { type Period, PERIODS } from "../core/board-api.ts";
import { checked } from "./denial.ts";

/** More than any page, revision or day, and small enough to be a date and to multiply. */
const LARGEST = 999_999;

export function readCount(name: string, text: string): number {
  const message = `The ${name} must be a whole number from 1 to ${LARGEST}.`;
  return checked(
    v.pipe(v.string(), v.digits(message), v.toNumber(), v.minValue(1, message), v.maxValue(LARGEST, message)),
    text,
  );
}

export const readPage = (text = "1"): number => readCount("page", text);

export const readPeriod = (text = "all"): Period =>
  checked(v.picklist(PERIODS, `The period must be one of ${PERIODS.join(", ")}.`), text);
