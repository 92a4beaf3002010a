// The files that bz keeps, in the browser's storage: settings, the seat in a game, saves and scores.
// A browser that forbids storage or has no room still plays, and remembers nothing.
const FOLDER = "/kept";

/** @type {Map<string, string>} as they were last stored or read */
let known = new Map();

/** @param {import("./bz.js").Game} game */
export function restore({ FS }) {
    FS.mkdirTree(FOLDER);
    try {
        known = new Map(Object.entries(localStorage).filter(([path]) => path.startsWith(`${FOLDER}/`)));
    } catch {
        return;
    }
    for (const [path, text] of known) {
        FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        FS.writeFile(path, text);
    }
}

/** @type {(game: import("./bz.js").Game, folder: string) => [string, string][]} */
function filesIn(game, folder) {
    const { FS } = game;
    return FS.readdir(folder)
        .filter((name) => ![".", "..", "fetched"].includes(name))
        .map((name) => `${folder}/${name}`)
        .flatMap((path) =>
            FS.isDir(FS.stat(path).mode) ? filesIn(game, path) : [[path, FS.readFile(path, { encoding: "utf8" })]],
        );
}

/**
 * Only what has changed is written, so that two tabs leave each other's files alone.
 * @param {import("./bz.js").Game} game
 */
export function store(game) {
    const files = new Map(filesIn(game, FOLDER));
    try {
        for (const [path, text] of files) if (known.get(path) !== text) localStorage.setItem(path, text);
        for (const path of known.keys()) if (!files.has(path)) localStorage.removeItem(path);
        known = files;
    } catch {
        // It is tried again with the next change.
    }
}
