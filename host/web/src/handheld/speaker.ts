// Plays the tones of the piezo.
import type { Tone } from "../messages";

const VOLUME = 0.04;
const [DELAY_SECONDS, FADE_SECONDS] = [0.05, 0.002];

export class Speaker {
  private sound: { context: AudioContext; wave: OscillatorNode; volume: GainNode } | null = null;
  private offset = -Infinity; // from the chip's time to the speaker's
  private isSilent = true;

  /** Browsers allow sound only from a touch or a key on. */
  switchOn(): void {
    if (this.sound === null && navigator.userActivation.isActive) {
      const context = new AudioContext();
      const wave = new OscillatorNode(context, { type: "square" });
      const volume = new GainNode(context, { gain: 0 });
      wave.connect(volume).connect(context.destination);
      wave.start();
      this.sound = { context, wave, volume };
    }
  }

  switchOff(): void {
    void this.sound?.context.close();
    this.sound = null;
    this.isSilent = true;
    this.offset = -Infinity;
  }

  play({ hertz, seconds }: Tone): void {
    if (this.sound === null) {
      return;
    }
    const { context, wave, volume } = this.sound;
    if (this.isSilent) {
      this.offset = Math.max(this.offset, context.currentTime + DELAY_SECONDS - seconds);
    }
    this.isSilent = hertz === 0;
    const time = Math.max(context.currentTime, seconds + this.offset);
    volume.gain.setTargetAtTime(this.isSilent ? 0 : VOLUME, time, FADE_SECONDS);
    if (!this.isSilent) {
      wave.frequency.setValueAtTime(hertz, time);
    }
  }
}
