// A guest's nickname: the field for joining a table, and the dialog that any [data-choose-nickname] button opens.

import { api, ApiError } from "../api.js";
import { openDialog } from "../dialog.js";
import { html } from "../dom.js";
import { _ } from "../i18n.js";
import { icon } from "../icons.js";
import { visitor } from "../page.js";
import { preference, savePreference } from "../preferences.js";
import { attempt, toast } from "../toast.js";

/** @param {string} id */
function nicknameInput(id) {
  return html("input", { id, maxlength: 30, autocomplete: "nickname", autocapitalize: "none", spellcheck: "false" });
}

/** The waiting room is redrawn whenever a seat changes. Reusing one input keeps what has been typed. */
const joinInput = nicknameInput("join-nickname");

/** @param {string | null} name */
export function isGeneratedName(name) {
  return /^Guest-\d{7}$/.test(name ?? "");
}

/** The visitor's name, or "" until they have chosen one. */
function currentNickname() {
  const name = visitor()?.name ?? "";
  return isGeneratedName(name) ? "" : name;
}

/** @param {string} typed */
async function saveNickname(typed) {
  const { name } = await api("PUT", "me/nickname/", { name: typed });
  document.body.dataset.name = name;
  savePreference("nickname", name);
}

/**
 * The optional field above a button that takes a seat. It is absent for those who have a name.
 * @param {() => Promise<unknown>} join Called on Enter.
 */
export function nicknameField(join) {
  if (currentNickname()) return false;
  if (document.activeElement === joinInput) queueMicrotask(() => joinInput.focus());
  const label = html("label", { for: joinInput.id }, _("Your nickname (optional)"));
  return html("form", { class: "field", onsubmit: attempt(join) }, label, joinInput);
}

/** Gives the guest the name in `nicknameField`, if they typed one. */
export async function saveTypedNickname() {
  if (!joinInput.value.trim()) return;
  await saveNickname(joinInput.value);
  joinInput.value = "";
  showOwnName();
}

/** A button that opens the dialog, for guests only. */
export function nicknameButton() {
  const label = currentNickname() ? _("Change your nickname") : _("Choose a nickname");
  return Boolean(visitor()?.guest) && html("button", { class: "button", "data-choose-nickname": true }, icon("user"), label);
}

function askForNickname() {
  const input = Object.assign(nicknameInput("nickname"), { value: currentNickname(), required: true, autofocus: true });
  input.setAttribute("aria-describedby", "nickname-help");
  const problem = html("p", { class: "message error", role: "alert", hidden: true });
  const onsubmit = attempt(async () => {
    try {
      await saveNickname(input.value);
      // The old name is all over the page, in what the server rendered too.
      location.reload();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      Object.assign(problem, { textContent: error.message, hidden: false });
    }
  });
  const help = _("Others see it, marked as a guest's. After a week away, somebody else may take it. Sign up to keep it.");
  const field = html(
    "div",
    { class: "field" },
    html("label", { for: input.id }, _("Nickname")),
    input,
    html("span", { class: "help", id: "nickname-help" }, help),
  );
  const save = html("button", { class: "button primary" }, _("Save"));
  openDialog(_("Choose a nickname"), [html("form", { class: "form", onsubmit }, field, problem, save)]);
}

function showOwnName() {
  for (const label of document.querySelectorAll(".account-name")) label.textContent = visitor()?.name ?? "";
}

function reportLostNickname() {
  const name = preference("nickname", "");
  if (!name || currentNickname()) return;
  savePreference("nickname", "");
  toast(_("The nickname %(name)s is no longer yours.", { name }), { seconds: 15, actions: [nicknameButton() || html("span")] });
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("[data-choose-nickname]")) askForNickname();
});

if (visitor()?.guest) {
  reportLostNickname();
  // A guest has only one browser, so its storage reaches all of their other pages.
  addEventListener("storage", ({ key }) => {
    if (key !== "longhouse.nickname" || !preference("nickname", "")) return;
    document.body.dataset.name = preference("nickname", "");
    showOwnName();
  });
} else if (preference("nickname", "")) savePreference("nickname", "");
