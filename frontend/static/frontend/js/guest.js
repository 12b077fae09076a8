import { api } from "./api.js";
import { visitor } from "./page.js";

let made = false;

/** Logs an anonymous visitor in as a new guest, so that they can take a seat without filling in a form. */
export async function ensureVisitor() {
  if (visitor() || made) return;
  await api("POST", "guest/");
  made = true;
}
