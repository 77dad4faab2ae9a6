// The build bundles lzma1 as this module, so that the package has no dependencies.
export function decompress(packed: Uint8Array): Uint8Array<ArrayBuffer>;
