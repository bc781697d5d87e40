// The body of a function of sampleRate and capacity, the most frames in a piece. It queues pieces of the
// mix end to end on the audio clock, which needs no worklet and so works on plain http too.
'use strict';

// All are seconds. The lead is how far ahead sound is queued: it outlasts a thread that is busy for 100 ms, and grows
// while it is busy for longer. The margin allows for what the browser renders at once, and the fade.
const shortestLead = 0.145;
const longestLead = 0.5;
// Sound begins as play does, when shaders are still being compiled and frames are at their longest.
const firstLead = 0.3;
const margin = 0.045;
const fade = 0.012;
const restart = 0.03;
// A long frame may be followed by one so many times longer.
const headroom = 1.5;
// What the lead has grown by shrinks by a factor of e in this time, so that one hitch is soon forgotten.
const recovery = 5;

const samples = new Float32Array(2 * capacity);

let context = null;
let output = null;
let lead = firstLead;
let lastAsked = 0;
// end is the frame of the audio clock at which the queue runs out.
let end = 0;

// A phone can take the sound away again, for a call, so every input asks for it.
function wake() {
  if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;

  if (!context) {
    context = new AudioContext({ sampleRate });
    output = new GainNode(context, { gain: 0 });
    output.connect(context.destination);
  }

  if (context.state !== 'running') context.resume().catch(() => {}); // With no device, the game is silent.
}

for (const event of ['keydown', 'mousedown', 'touchend']) {
  window.addEventListener(event, wake, { capture: true, passive: true });
}

if (navigator.userActivation?.hasBeenActive) wake();

// wanted returns how many frames the queue is short of.
function wanted() {
  if (context?.state !== 'running' || document.hidden) return 0;

  const now = context.currentTime;
  const passed = now - lastAsked;

  lastAsked = now;

  if (passed < longestLead) {
    lead -= (lead - shortestLead) * passed / recovery;
    lead = Math.min(Math.max(lead, headroom * passed + margin), longestLead);
  }

  return Math.floor((now + lead) * sampleRate - Math.max(end, now * sampleRate));
}

// play queues so many frames from the start of samples.
function play(frames) {
  const buffer = context.createBuffer(2, frames, sampleRate);
  const left = buffer.getChannelData(0);
  const right = buffer.getChannelData(1);

  for (let frame = 0; frame < frames; frame++) {
    left[frame] = samples[2 * frame];
    right[frame] = samples[2 * frame + 1];
  }

  const now = context.currentTime;

  if (end / sampleRate > now + fade) {
    output.gain.cancelScheduledValues(end / sampleRate - fade);
  } else {
    end = Math.ceil((now + restart) * sampleRate);
    output.gain.setTargetAtTime(1, end / sampleRate, fade / 6);
  }

  const source = new AudioBufferSourceNode(context, { buffer });

  source.connect(output);
  source.start(end / sampleRate);
  end += frames;

  // Should no more come, as when the tab is hidden, the sound fades out and doesn't click.
  output.gain.setTargetAtTime(0, end / sampleRate - fade, fade / 6);
}

return { wanted, play, bytes: new Uint8Array(samples.buffer) };
