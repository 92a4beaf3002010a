// The game's sounds, decoded by the browser.
const RATE_HZ = 44100;

/**
 * One that cannot be had is handed over empty, and is not heard.
 * @param {import("./bz.js").Game} game
 * @param {number} sound
 * @param {string} name
 */
export async function fetchSound(game, sound, name) {
    const clip = await fetch(`${name}.flac`)
        .then((response) => response.arrayBuffer())
        .then((bytes) => new OfflineAudioContext(2, 1, RATE_HZ).decodeAudioData(bytes))
        .catch(() => null);
    const frames = clip?.length ?? 0;
    const samples = game._malloc(4 * frames);
    for (const channel of clip ? [0, 1] : [])
        clip?.getChannelData(channel % clip.numberOfChannels).forEach((sample, frame) => {
            game.HEAP16[samples / 2 + 2 * frame + channel] = 32767 * Math.max(-1, Math.min(sample, 1));
        });
    game._bz_take_sound(sound, RATE_HZ, frames, samples);
}
