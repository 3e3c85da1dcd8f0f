// The room's loudspeaker: the voice, a looped bed that ducks under it, and short signs.

const DUCKED = 0.35;
const FADE_SECONDS = 2.5;
const DEFAULT_VOLUMES = { voice: 1, music: 0.6 };

/** @typedef {"voice" | "music"} Channel */
/** @typedef {{id: string, audio: ?string}} Line */

const context = new AudioContext();
const channels = { voice: context.createGain(), music: context.createGain() };
const duck = context.createGain();
channels.voice.connect(context.destination);
channels.music.connect(context.destination);
duck.connect(channels.music);

/** @type {Map<string, Promise<?AudioBuffer>>} */
const music = new Map();
/** @type {{id: ?string, stop: () => void}} */
let speech = { id: null, stop() {} };
/** @type {{name: ?string, stop: () => void}} */
let bed = { name: null, stop() {} };

/** A clip that fails is silence: the captions carry the game.
 * @param {string} address @param {AbortSignal} [signal] @returns {Promise<?AudioBuffer>} */
async function load(address, signal) {
  try {
    const reply = await fetch(address, { signal });
    return reply.status === 200 ? await context.decodeAudioData(await reply.arrayBuffer()) : null;
  } catch {
    return null;
  }
}

/** @param {string} name */
export async function loadMusic(name) {
  if (!music.has(name)) music.set(name, load(`/a/music/${name}`));
  const buffer = await music.get(name);
  if (!buffer) music.delete(name);
  return buffer;
}

/** @param {AudioBuffer} buffer @param {AudioNode} output */
function start(buffer, output, loop = false) {
  const source = new AudioBufferSourceNode(context, { buffer, loop });
  source.connect(output);
  source.start();
  return source;
}

/** @param {Channel} channel */
export function volume(channel) {
  return Number(localStorage.getItem(`volume:${channel}`) ?? DEFAULT_VOLUMES[channel]);
}

/** @param {Channel} channel @param {number} level from 0 to 1 */
export function setVolume(channel, level) {
  localStorage.setItem(`volume:${channel}`, String(level));
  channels[channel].gain.value = level ** 2; // the ear hears a square as even steps
}

export const isUnlocked = () => context.state === "running";

/** Browsers keep a page silent until it is touched. @param {() => void} onChange */
export function unlockOnTouch(onChange) {
  for (const channel of ["voice", "music"]) setVolume(channel, volume(channel));
  if (navigator.audioSession) navigator.audioSession.type = "playback"; // past an iPhone's mute switch
  context.addEventListener("statechange", onChange);
  for (const type of ["click", "keydown"]) {
    addEventListener(type, () => isUnlocked() || context.resume(), { capture: true });
  }
}

/** Stops the voice, and takes that line as said. @param {?Line} line */
export function hush(line) {
  speech.stop();
  speech = { id: line?.id, stop() {} };
}

/** Says each line once, and cuts off the one before. @param {?Line} line */
export async function speak(line) {
  if (!isUnlocked() || line?.id === speech.id) return;
  hush(line);
  const request = new AbortController();
  speech.stop = () => request.abort();
  const buffer = line?.audio && (await load(line.audio, request.signal));
  if (!buffer || request.signal.aborted) return;
  const source = start(buffer, channels.voice);
  const now = context.currentTime;
  duck.gain.cancelScheduledValues(now).setTargetAtTime(DUCKED, now, 0.08);
  duck.gain.setTargetAtTime(1, now + buffer.duration, 0.5);
  request.signal.addEventListener("abort", () => {
    source.stop();
    const cut = context.currentTime;
    duck.gain.cancelScheduledValues(cut).setTargetAtTime(1, cut, 0.5);
  });
}

/** The old bed plays on until the new one has loaded, so there is never a gap. @param {?string} name */
export async function playBed(name) {
  if (name === bed.name) return;
  const wanted = { name, stop: bed.stop };
  bed = wanted;
  const buffer = name && (await loadMusic(name));
  if (bed !== wanted) return;
  wanted.stop();
  wanted.stop = () => {};
  if (!buffer) return;
  const fade = new GainNode(context, { gain: 0 });
  fade.connect(duck);
  fade.gain.setTargetAtTime(1, context.currentTime, FADE_SECONDS / 4);
  const source = start(buffer, fade, true);
  wanted.stop = () => {
    fade.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS / 4);
    source.stop(context.currentTime + 2 * FADE_SECONDS);
  };
}

/** @param {string} name */
export async function playSign(name) {
  const buffer = isUnlocked() && (await loadMusic(name));
  if (buffer) start(buffer, channels.music);
}
