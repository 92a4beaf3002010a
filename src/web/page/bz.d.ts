// bz.js, which emscripten makes of the C. ../page.h says what each call means.
export interface Message {
    place: string;
    bytes: Uint8Array;
    atMs: number;
}

export interface Page {
    measure(): number[];
    readPad(): number[];
    offerKeyboard(text: string | null, secret: boolean): void;
    toggleFullscreen(): void;
    copy(text: string): void;
    measureText(text: string, sizePx: number, bold: boolean): number;
    letter(text: string, sizePx: number, bold: boolean, cover: Uint8Array, width: number, left: number, baseline: number): void;
    fetchSound(sound: number, name: string): void;
    send(place: string, bytes: Uint8Array<ArrayBuffer>): void;
    receive(): Message | undefined;
    disconnect(): void;
}

export interface Game {
    ccall(name: string, returns: "string", types: string[], values: unknown[]): string;
    ccall(name: string, returns: "boolean", types: string[], values: unknown[]): boolean;
    ccall(name: string, returns: null, types: string[], values: unknown[]): void;
    _malloc(size: number): number;
    _bz_frame(): number;
    _bz_tick(): void;
    _bz_take_sound(sound: number, rateHz: number, frames: number, samples: number): void;
    HEAP16: Int16Array;
    FS: {
        readdir(path: string): string[];
        stat(path: string): { mode: number };
        isDir(mode: number): boolean;
        mkdirTree(path: string): void;
        readFile(path: string, options: { encoding: "utf8" }): string;
        writeFile(path: string, text: string): void;
    };
}

export default function load(settings: { page: Page; printErr(line: string): void }): Promise<Game>;
