// track.js NAME: prints the throttle and turn of that player's next packet, by docs/protocol.md.
import { createSocket } from "node:dgram";

const HEADER_BYTES = 28, SUMMARY = 1, TANK = 2, NAME_AT = 12;
const socket = createSocket({ type: "udp4", reuseAddr: true });

/** @type {(throttle: number, turn: number) => never} */
function answer(throttle, turn) {
    console.log(JSON.stringify({ throttle, turn }));
    process.exit(0);
}

socket.on("message", (packet) => {
    /** @type {Map<number, Buffer>} */
    const records = new Map();
    for (let at = HEADER_BYTES; at + 2 <= packet.length; at += 2 + packet[at + 1])
        records.set(packet[at], packet.subarray(at + 2, at + 2 + packet[at + 1]));
    const tank = records.get(TANK);
    if (tank && records.get(SUMMARY)?.subarray(NAME_AT).toString() === process.argv[2])
        answer(tank.readInt8(9) / 127, tank.readInt8(10) / 127);
});
socket.bind(16986, () => socket.addMembership("239.192.66.90"));
setTimeout(() => answer(0, 0), 2000);
