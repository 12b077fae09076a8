// A board by another author. It is served as written, so it may use forms that a bundle refuses.

import * as dom from "../frontend/js/dom.js";
import "../frontend/js/match/contract.js";
import describe from "./log.js";

/** @type {import("../frontend/js/match/contract.js").Mount} */
export function mount(root, host) {
  const button = (move) => dom.html("button", { class: "button", onclick: () => host.play(move) }, move);
  return {
    render(match) {
      root.replaceChildren(dom.html("p", { class: "pot" }, match.view.pot), ...match.legal.map(button));
    },
    animate: async () => {},
    describe,
    showMove: (move) => move,
    help: () => dom.html("p", {}, "Roll or hold."),
    summary: (match) => dom.html("p", {}, match.view.banked.join(" to ")),
  };
}
