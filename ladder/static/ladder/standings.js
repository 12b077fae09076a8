// The button that joins the queue of the ladder being shown.

import { savePreference, preference } from "../frontend/js/preferences.js";
import { joinQueue } from "../frontend/js/site/queue.js";
import { attempt } from "../frontend/js/toast.js";

const form = document.getElementById("play-ranked");
const clock = form?.querySelector("select");
const ladder = form?.dataset.ladder;

if (form && clock && ladder) {
  clock.value = preference(`clock.${ladder}`, clock.value);
  clock.addEventListener("change", () => savePreference(`clock.${ladder}`, clock.value));
  form.querySelector("button")?.addEventListener("click", attempt(() => joinQueue(ladder, clock.value)));
}
