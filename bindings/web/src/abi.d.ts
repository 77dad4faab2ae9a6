// The shape of abi.js, which tools/describe.js makes from the C headers.
import type { Codec } from "./codecs.js";

/** A parameter of a function, or a field of a struct. */
export interface Slot {
  name: string;
  type: string;
  /** Of a handle: "world", "field" and so on. */
  kind?: string;
  pointer?: true;
  constant?: true;
}

declare const abi: {
  structs: Record<string, { size: number; fields: (Slot & { offset: number })[] }>;
  functions: Record<string, Slot[]>;
  callbacks: Record<string, { result: string; parameters: Slot[] }>;
  /** By the prefix of their constants. The status codes have none. */
  enums: Record<string, string[]>;
};
export default abi;

/** For each struct that holds no pointer: from the readers of its fields, a reader of the whole. */
export const readers: Record<string, (...fields: Codec["read"][]) => Codec["read"]>;
