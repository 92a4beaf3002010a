// What emscripten puts round imports.js.
declare const Module: { page: import("./page/bz.js").Page };
declare const LibraryManager: { library: object };
declare function mergeInto(library: object, functions: object): void;
declare const HEAPU8: Uint8Array<ArrayBuffer>, HEAPF32: Float32Array, HEAPF64: Float64Array;
declare function UTF8ToString(pointer: number): string;
declare function stringToUTF8(text: string, pointer: number, capacity: number): void;
declare const AL: { currentCtx: { audioCtx: AudioContext } };
