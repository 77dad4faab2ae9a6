// This file is generated from api/ by scripts/generate. Do not edit it.
export type ErrorCode = "out_of_bounds" | "stale_id" | "too_large" | "overflow" | "invalid_argument" | "bad_format" | "file_error" | "out_of_memory";
