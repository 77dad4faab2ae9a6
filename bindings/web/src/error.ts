import type { ErrorCode } from "./generated/types.js";

/** The library refused a call, which changed nothing. */
export class GridwendError extends Error {
  override name = "GridwendError";

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

/** @internal For a value that cannot be put into C's terms at all. */
export function refuse(name: string, wanted: string, value: unknown): never {
  const shown = typeof value === "string" ? JSON.stringify(value) : String(value);
  throw new TypeError(`${name} must be ${wanted}, not ${shown.slice(0, 60)}`);
}

/** @internal For lists whose length C takes on trust. */
export function checkLength(
  name: string,
  list: ArrayLike<unknown> | undefined,
  wanted: number,
  items = "values",
) {
  if (list == null || list.length === wanted) return;
  throw new GridwendError("invalid_argument", `${name} has ${list.length} ${items}, not ${wanted}`);
}
