/**
 * Between a double and the decimal that it stands for: whole digits, times ten to the power of a unit.
 * The arithmetic's functions are constants, because Node runs those a tenth faster than declared ones.
 */
import { ERROR, fail } from '../errors.ts';

/** More than doubles can be off by, in units of a result's twelfth digit. */
export const DOUBT = 0.001;
/** Doubles hold the powers of ten exactly up to this one. */
const EXACT_POWERS = 22;

const POWER_RANGE = 220;
const POWERS = Float64Array.from({ length: 2 * POWER_RANGE }, (_, index) =>
  Number(`1e${index - POWER_RANGE}`),
);
/** For each power of ten from 0 up: the exact value minus the nearest double. */
const POWER_RESIDUES = POWERS.slice(POWER_RANGE).map((power, exponent) =>
  Number(10n ** BigInt(exponent) - BigInt(power)),
);

export const ten = (exponent: number): number => POWERS[exponent + POWER_RANGE] as number;

/** What turns a value into a number of units. Unlike `ten(-unit)`, it never reckons with the double -0. */
export const scaleOf = (unit: number): number => POWERS[POWER_RANGE - unit] as number;

/**
 * The power of ten of the twelfth digit of a positive value. Most values are a few steps from 1, and a
 * processor foresees those steps, so this beats reading the double's exponent.
 */
export const unitOf = (size: number): number => {
  let index = POWER_RANGE;
  if (size < 1) {
    do index--;
    while (size < (POWERS[index] as number));
  } else {
    while (size >= (POWERS[index + 1] as number)) index++;
  }
  return index - POWER_RANGE - 11;
};

/** The nearest whole number of units. */
export const digitsOf = (value: number, unit: number): number => Math.floor(value * scaleOf(unit) + 0.5);

/** The upper half of a double's bits. Products of such halves are exact. */
const upperHalf = (value: number): number => {
  const spread = value * (2 ** 27 + 1);
  return spread - (spread - value);
};

/** The true product minus the double `a * b`. */
const lostInProduct = (a: number, b: number): number => {
  const upperA = upperHalf(a);
  const upperB = upperHalf(b);
  return (
    upperA * upperB - a * b + upperA * (b - upperB) + (a - upperA) * upperB + (a - upperA) * (b - upperB)
  );
};

/** The power of ten is inexact here, so a first estimate is mended by what it lacks. */
const composeFarFromOne = (digits: number, unit: number): number => {
  const power = ten(Math.abs(unit));
  const estimate = unit < 0 ? digits / power : digits * power;
  const factor = unit < 0 ? estimate : digits;
  const lost = lostInProduct(factor, power) + factor * (POWER_RESIDUES[Math.abs(unit)] as number);
  const lack = unit < 0 ? (digits - estimate * power - lost) / power : lost;
  const mended = estimate + lack * (1 + 1e-9);
  // Halfway between two doubles, only the slow way by text can tell which is nearer.
  const value = mended === estimate + lack * (1 - 1e-9) ? mended : Number(`${digits}e${unit}`);
  if (Math.abs(value) >= 1e100) fail(ERROR.overflow);
  return Math.abs(value) < 1e-99 ? 0 : value;
};

/** Whole `digits` times a power of ten. Overflow fails, and underflow is 0. */
export const compose = (digits: number, unit: number): number => {
  if (unit < -EXACT_POWERS || unit > EXACT_POWERS) return composeFarFromOne(digits, unit);
  return unit < 0 ? digits / scaleOf(unit) : digits * ten(unit);
};

/** The decimal minus the double that stands for it. Steep functions would magnify this into their digits. */
export const residue = (value: number): number => {
  if (Number.isInteger(value)) return 0;
  const unit = unitOf(Math.abs(value));
  if (unit < -EXACT_POWERS) return 0;
  const scale = scaleOf(unit);
  return (digitsOf(value, unit) - value * scale - lostInProduct(value, scale)) / scale;
};
