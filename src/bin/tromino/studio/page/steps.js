// The bar that scrubs through the steps.

import { find } from "./dom.js";
import { state, update, watch } from "./state.js";

export function setUpSteps() {
  const slider = find("input", "step");
  const all = find("button", "all-steps");
  slider.oninput = () => update({ step: slider.valueAsNumber - 1 });
  all.onclick = () => update({ step: state.step === null ? slider.valueAsNumber - 1 : null });

  watch(["shown", "step"], () => {
    const count = state.description?.steps ?? 1;
    const step = state.step ?? state.shown?.step ?? null;
    find("div", "steps").hidden = count < 2;
    slider.max = String(count);
    slider.value = String(step === null ? count : step + 1);
    all.ariaPressed = String(step === null);
    find("span", "step-name").textContent = step === null ? `${count} steps` : `${slider.value} of ${count}`;
  });
}
