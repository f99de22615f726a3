/**
 * The machine's decimal arithmetic: 12 digits, truncated, within an expression, and 10 digits, rounded,
 * at its end. A value is held as the double nearest to that decimal, so doubles compare as the decimals
 * do, and whole numbers need no conversion.
 */
import { ERROR, fail } from '../errors.ts';
import { compose, digitsOf, DOUBT, scaleOf, ten, unitOf } from './digits.ts';
import { isFarFromLimits, roundedIfClear } from './estimates.ts';

export { compose } from './digits.ts';
export { nearest } from './estimates.ts';

export const LARGEST = 9.999999999e99;
const LEAST_MANTISSA = 1e11;
const MANTISSA_LIMIT = 1e12;
/** Added to a scaled value before it is cut. It is above a double's rounding error, and below one twelfth digit. */
const LIFT = 1 + 1e-14;

export const twelveDigitsOf = (size: number): number => digitsOf(size, unitOf(size));

const areWhole = (a: number, b: number): boolean => (a | 0) === a && (b | 0) === b;

const largerSize = (a: number, b: number): number => Math.max(Math.abs(a), Math.abs(b));

/** The smaller operand first loses its digits beyond the larger one's twelfth, which is at `unit`. */
const digitsOfSum = (a: number, b: number, unit: number): number => {
  const scale = scaleOf(unit) * LIFT;
  return Math.trunc(a * scale) + Math.trunc(b * scale);
};

export const add = (a: number, b: number): number => {
  if (areWhole(a, b)) return a + b;
  const unit = unitOf(largerSize(a, b));
  const sum = digitsOfSum(a, b, unit);
  return Math.abs(sum) < MANTISSA_LIMIT ? compose(sum, unit) : compose(Math.trunc(sum / 10), unit + 1);
};

/**
 * Whether the true product or quotient of two positive values lies below `digits`, which is very near
 * to it. The cross-multiplied difference is under 2^31, so arithmetic modulo 2^32 finds it exactly.
 */
const fallsShort = (a: number, b: number, isQuotient: boolean, digits: number, unit: number): boolean => {
  const unitA = unitOf(a);
  const unitB = unitOf(b);
  const left = digitsOf(a, unitA);
  const right = digitsOf(b, unitB);
  const difference = isQuotient
    ? Math.imul(left, ten(unitA - unitB - unit)) - Math.imul(digits, right)
    : Math.imul(left, right) - Math.imul(digits, ten(unit - unitA - unitB));
  return (difference | 0) < 0;
};

/** Cuts the double `estimate` of a product or quotient to the twelve digits of the true one. */
const truncated = (estimate: number, a: number, b: number, isQuotient: boolean): number => {
  if (estimate === 0) return 0;
  const size = Math.abs(estimate);
  let unit = unitOf(size);
  const scaled = size * scaleOf(unit);
  let digits = Math.floor(scaled + DOUBT);
  if (scaled - digits < DOUBT && fallsShort(Math.abs(a), Math.abs(b), isQuotient, digits, unit)) {
    if (digits === LEAST_MANTISSA) {
      digits = MANTISSA_LIMIT;
      unit--;
    }
    digits--;
  }
  return compose(estimate < 0 ? -digits : digits, unit);
};

export const multiply = (a: number, b: number): number => {
  const product = a * b;
  const isExact = areWhole(a, b) && Math.abs(product) < MANTISSA_LIMIT;
  return isExact ? product : truncated(product, a, b, false);
};

export const divide = (a: number, b: number): number => {
  if (b === 0) fail(ERROR.divisionByZero);
  const quotient = a / b;
  const isExact = (quotient | 0) === quotient && areWhole(a, b);
  return isExact ? quotient : truncated(quotient, a, b, true);
};

/** Keeps ten digits, after adding `bias` in units of the twelfth. */
const toTenDigits = (value: number, bias: number): number => {
  if (value === 0) return 0;
  const size = Math.abs(value);
  const unit = unitOf(size);
  const digits = Math.floor((digitsOf(size, unit) + bias) / 100);
  return compose(value < 0 ? -digits : digits, unit + 2);
};

/** A finished expression: ten digits, with a half rounded away from zero. */
export const rounded = (value: number): number => ((value | 0) === value ? value : toTenDigits(value, 50));

export const cutToTenDigits = (value: number): number => toTenDigits(value, 0);

/** How many digits a sum has beyond ten. */
const spareDigitsOf = (size: number): number => {
  if (size >= LEAST_MANTISSA) return size < MANTISSA_LIMIT ? 2 : 3;
  return size < 1e10 ? 0 : 1;
};

/** This and the next two end an expression: they equal `rounded` of the operation, but compose only once. */
export const roundedSum = (a: number, b: number): number => {
  const larger = largerSize(a, b);
  if (areWhole(a, b) || !isFarFromLimits(larger)) return rounded(add(a, b));
  const unit = unitOf(larger);
  const sum = digitsOfSum(a, b, unit);
  const spare = spareDigitsOf(Math.abs(sum));
  // The lift takes a half away from zero.
  return compose(Math.floor(sum * (scaleOf(spare) * LIFT) + 0.5), unit + spare);
};

export const roundedProduct = (a: number, b: number): number =>
  roundedIfClear(a * b) || rounded(multiply(a, b));

export const roundedQuotient = (a: number, b: number): number =>
  roundedIfClear(a / b) || rounded(divide(a, b));

/** The square root, cut to twelve digits. A root is too large if the value divided by it is smaller. */
export const truncatedRoot = (value: number): number => {
  if (value === 0) return 0;
  const estimate = Math.sqrt(value);
  const unit = unitOf(estimate);
  const scaled = estimate * scaleOf(unit);
  const digits = Math.floor(scaled + DOUBT);
  const root = compose(digits, unit);
  return scaled - digits < DOUBT && divide(value, root) < root ? compose(digits - 1, unit) : root;
};

/** Drops the fraction of an argument and checks its range. */
export const wholeIn = (value: number, least: number, most: number): number => {
  const whole = Math.trunc(value);
  return whole >= least && whole <= most ? whole | 0 : fail(ERROR.range);
};

/** An operand of AND, OR or NOT, or the limit or step of a loop. */
export const signedWord = (value: number): number => wholeIn(value, -32768, 32767);
