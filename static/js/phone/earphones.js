// Private sound: chimes, the quiet night's narration, and reading aloud.
// It is Web Audio throughout, since on iOS the keep-awake video pauses <audio> elements.

import { lang, list } from "../common/words.js";
import { video } from "./cues.js";
import { newlyAsked } from "./prompts.js";
import { recall, remember } from "./seats.js";

/** Notes in hertz. A call for someone else has none. */
const CHIMES = {
  turn: [523, 659, 784],
  short: [880, 880],
  wake: [392, 523, 659, 1047],
  sleep: [440, 330],
  buzzer: [330, 330, 330],
};
const NOTE_SECONDS = 0.18;
const CHIME_GAIN = 0.2;

/** @type {AudioContext | undefined} */
let context;
/** @type {GainNode | undefined} everything passes through it, so one cut silences all */
let output;
/** @type {AudioBufferSourceNode | undefined} */
let clip;
let clipAddress = null;
let wearing = false;
let redraw = () => {};

// A page cannot see earphones, but phones pause media when they are pulled out.
video.addEventListener("pause", mute);
addEventListener("click", () => wearing && context.resume());
window.speechSynthesis?.getVoices(); // some browsers list none until they have been asked once

/** @param {() => void} draw */
export function watch(draw) {
  redraw = draw;
}

export function worn() {
  return wearing;
}

/** The player says that the earphones are in. Call it in a tap. */
export function putIn() {
  unlock();
  wearing = true;
  remember("earphones", true);
  redraw();
}

export function putAway() {
  remember("earphones", false);
  mute();
}

function mute() {
  wearing = false;
  clipAddress = null;
  output?.disconnect();
  output = undefined;
  window.speechSynthesis?.cancel();
  redraw();
}

function unlock() {
  if (navigator.audioSession) navigator.audioSession.type = "playback"; // past the ringer switch
  context ??= new AudioContext();
  context.resume();
  if (output) return;
  output = context.createGain();
  output.connect(context.destination);
}

/** @param {string} kind */
export function chime(kind) {
  // Notes given to a suspended context would sound later, when they no longer hold.
  if (wearing && context.state === "running") ring(CHIMES[kind] ?? []);
}

/** Plays a chime because the player asked for it. Call it in a tap. @param {string} kind */
export function sample(kind) {
  unlock();
  ring(CHIMES[kind]);
}

/** Plays a clip because the player asked for it. Call it in a tap. */
export async function preview(/** @type {Promise<string | undefined>} */ address) {
  unlock();
  await play(await address);
}

/** @param {number[]} notes */
function ring(notes) {
  notes.forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(context, { frequency });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setTargetAtTime(CHIME_GAIN, start, 0.005);
    envelope.gain.setTargetAtTime(0, start + 0.05, 0.07);
    tone.connect(envelope).connect(output);
    tone.start(start);
    tone.stop(start + 0.6);
  });
}

/** @param {string | null | undefined} address */
async function play(address) {
  clipAddress = address;
  clip?.stop();
  if (!address) return;
  const reply = await fetch(address);
  const buffer = await context.decodeAudioData(await reply.arrayBuffer());
  if (clipAddress !== address || !output || context.state !== "running") return;
  clip = new AudioBufferSourceNode(context, { buffer });
  clip.connect(output);
  clip.start();
}

/** Plays what is new in a view. @param {any} before @param {any} view @param {boolean} alone */
export function follow(before, view, alone) {
  if (!wearing || !before) return;
  const { line } = view;
  const resumed = before.paused && !view.paused;
  if (view.paused) play(null);
  else if (line?.audio && (resumed || line.id !== before.line?.id || !before.line.audio)) {
    play(line.audio).catch(() => {}); // the caption stands in for a clip that fails
  }
  if (!alone || !recall("read_aloud")) return;
  const asked = newlyAsked(before, view);
  for (const { text } of view.me?.learned.slice(before.me?.learned.length) ?? []) {
    if (!asked.some((prompt) => prompt.text.includes(text))) say(text);
  }
  for (const { text, choices, answer } of asked) {
    say(answer ? text : `${text} ${list(choices.map((choice) => choice.label))}`);
  }
}

/** Any other voice would send secrets to its maker's servers. */
export function localVoice() {
  const voices = window.speechSynthesis?.getVoices() ?? [];
  return voices.find((voice) => voice.localService && voice.lang.startsWith(lang));
}

/** @param {string} text */
export function say(text) {
  const voice = localVoice();
  if (!wearing || !voice) return;
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }),
  );
}
