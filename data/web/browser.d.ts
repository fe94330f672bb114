// Every current browser has this, but TypeScript 4 does not know it.
declare const DecompressionStream: new (format: "gzip") => TransformStream;
