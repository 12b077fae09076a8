import { api } from "./api.js";
import { visitor } from "./page.js";

let made = false;

/** Logs a visitor who is not logged in as a new guest, so that they can sit down with no form. */
export async function ensureVisitor() {
  if (visitor() || made) return;
  await api("POST", "guest/");
  made = true;
}
