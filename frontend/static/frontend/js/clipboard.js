import { openDialog } from "./dialog.js";
import { html } from "./dom.js";
import { _ } from "./i18n.js";
import { toast } from "./toast.js";

/** @param {string} url */
export async function copyLink(url) {
  try {
    await navigator.clipboard.writeText(url);
    toast(_("The link is copied."), { tone: "success" });
  } catch {
    // The clipboard API is missing on a site without HTTPS, such as one on a home network.
    const field = html("input", { readonly: true, value: url, "aria-label": _("Link"), autofocus: true });
    openDialog(_("Copy this link"), [field]);
    field.select();
  }
}
