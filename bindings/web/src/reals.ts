// Numbers as text, in the forms of the native library. stand_ins/reals.cpp asks for these.

/** As C's `%g`, with as many digits as tell the number from every other of its type. */
export function writeReal(number: number, isFloat: boolean): string {
  if (Number.isNaN(number)) return "nan";
  if (number < 0 || Object.is(number, -0)) return `-${writeReal(-number, isFloat)}`;
  if (number === Infinity) return "inf";
  const readBack = isFloat ? (text: string) => Math.fround(+text) : Number;
  let digits = 6;
  while (digits < 17 && readBack(number.toPrecision(digits)) !== number) ++digits;
  const [lead, power] = number.toExponential(digits - 1).split("e");
  const trimmed = (text: string) => (text.includes(".") ? text.replace(/\.?0*$/, "") : text);
  if (+power >= -4 && +power < digits) return trimmed(number.toPrecision(digits));
  return `${trimmed(lead)}e${power[0]}${power.slice(1).padStart(2, "0")}`;
}

/** As C++'s `from_chars`, but nothing may follow the number. */
export function readReal(text: string): number | undefined {
  if (/^-?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text)) return Number(text);
  if (/^-?inf(inity)?$/i.test(text)) return text[0] === "-" ? -Infinity : Infinity;
  return /^-?nan(\(\w*\))?$/i.test(text) ? NaN : undefined;
}
