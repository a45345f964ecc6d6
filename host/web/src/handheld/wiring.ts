import drawing from "../../../../docs/handheld-wiring.svg";
import { html } from "../dom";

const IN_WORDS =
  "The display has SCL on A5 and SDA on A4. The stick has VRx on A0, VRy on A1 and SW on D2. " +
  "Both take 5V and GND. The piezo goes from D9 to GND, and the button from D3 to GND.";

export const wiring = (): HTMLElement =>
  html("img", { class: "wiring", src: drawing, alt: IN_WORDS });
