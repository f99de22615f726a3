/**
 * From a double that estimates a result to the decimal nearest to it. A rough estimate nearly always settles
 * the digits. Where it does not, an `IfClear` function gives 0, and its caller takes the careful way.
 */
import { ERROR, fail } from '../errors.ts';
import { compose, digitsOf, DOUBT, scaleOf, ten, unitOf } from './digits.ts';

const STEP_BITS = 10;
const STEPS = 1 << STEP_BITS;
/** The powers of ten from 1 to 10, in even steps of the exponent. */
const STEP_POWERS = Float64Array.from({ length: STEPS }, (_, step) => 10 ** (step / STEPS));

/** Whether no rounding can take a value to 0, or past the largest number. */
export const isFarFromLimits = (size: number): boolean => size > 1e-98 && size < 1e99;

const isHalfOfTenthDigit = (digits: number): boolean => {
  // The operator % would take a slow call for so large a number.
  return digits - Math.floor(digits * 0.01) * 100 === 50;
};

/**
 * The twelve-digit decimal nearest to any double. It never rounds up to a half of the tenth digit, from where
 * the end of the expression would round up again.
 */
export const nearest = (value: number): number => {
  const size = Math.abs(value);
  if (!(size < 1e100)) fail(ERROR.overflow);
  if (size < 1e-100) return 0;
  const unit = unitOf(size);
  let digits = digitsOf(size, unit);
  if (isHalfOfTenthDigit(digits) && digits - size * scaleOf(unit) > DOUBT) digits--;
  // This avoids a branch on the sign, which the processor would often mispredict.
  return compose(digits * (value / size), unit);
};

/** As `nearest`. `steepness` is how many times the estimate magnifies the rounding of its operands. */
export const nearestIfClear = (estimate: number, steepness: number): number => {
  const size = Math.abs(estimate);
  if (!isFarFromLimits(size)) return 0;
  const unit = unitOf(size);
  const digits = digitsOf(estimate, unit);
  const isClear = Math.abs(estimate * scaleOf(unit) - digits) < 0.5 - DOUBT * (2 + steepness / 2);
  return isClear && !isHalfOfTenthDigit(digits) ? compose(digits, unit) : 0;
};

/** Ten digits of a product or quotient. Cutting it to twelve first would never take it across a half. */
export const roundedIfClear = (estimate: number): number => {
  const size = Math.abs(estimate);
  if (!isFarFromLimits(size)) return 0;
  const unit = unitOf(size) + 2;
  const digits = digitsOf(estimate, unit);
  return Math.abs(estimate * scaleOf(unit) - digits) < 0.5 - DOUBT ? compose(digits, unit) : 0;
};

/** A table gives the nearest step, and the series of e^x the rest. That beats `**` and `Math.exp`. */
export const powerOfTenIfClear = (exponent: number, steepness: number): number => {
  if (!(Math.abs(exponent) < 99)) return 0;
  const steps = Math.floor(exponent * STEPS + 0.5);
  const x = (exponent * STEPS - steps) * (Math.LN10 / STEPS);
  const series = 1 + x + x * x * (1 / 2 + x * (1 / 6) + x * x * (1 / 24));
  const estimate = ten(steps >> STEP_BITS) * (STEP_POWERS[steps & (STEPS - 1)] as number) * series;
  return nearestIfClear(estimate, steepness + 3 * Math.abs(exponent));
};
