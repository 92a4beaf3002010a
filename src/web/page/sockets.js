// A WebSocket to each gate that the game speaks to. Like UDP, it loses what it cannot carry.

// A gate speaks four times a second. After an outage, a fresh connection is back sooner than TCP.
const SILENCE_MS = 3000;
const RETRY_MS = 500;
// A slow device takes seconds to connect while it prepares its graphics.
const CONNECT_MS = 8000;
const MOST_UNSENT_BYTES = 32768;
const MOST_WAITING = 4096;

/** @type {Map<string, { socket: WebSocket, heardMs: number, first: Uint8Array<ArrayBuffer> }>} */
const lines = new Map();
/** @type {import("./bz.js").Message[]} */
const waiting = [];

/** @type {(place: string, first: Uint8Array<ArrayBuffer>) => void} */
function connect(place, first) {
    const socket = new WebSocket(`ws://${place}/gate`);
    const line = { socket, heardMs: performance.now(), first };
    lines.get(place)?.socket.close();
    lines.set(place, line);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
        line.heardMs = performance.now();
        socket.send(line.first);
    };
    socket.onmessage = (/** @type {MessageEvent<ArrayBuffer>} */ event) => {
        line.heardMs = performance.now();
        if (waiting.length < MOST_WAITING)
            waiting.push({ place, bytes: new Uint8Array(event.data), atMs: line.heardMs });
    };
}

/** @type {import("./bz.js").Page["send"]} */
export function send(place, bytes) {
    const line = lines.get(place);
    const state = line?.socket.readyState;
    const patienceMs = state === WebSocket.CLOSED ? RETRY_MS : state === WebSocket.CONNECTING ? CONNECT_MS : SILENCE_MS;
    if (!line || performance.now() - line.heardMs > patienceMs) connect(place, bytes);
    else if (state === WebSocket.CONNECTING) line.first = bytes;
    else if (state === WebSocket.OPEN && line.socket.bufferedAmount < MOST_UNSENT_BYTES) line.socket.send(bytes);
}

export function receive() {
    return waiting.shift();
}

export function disconnect() {
    for (const { socket } of lines.values()) socket.close();
    lines.clear();
    waiting.length = 0;
}
