import { openDialog } from "./dialog.js";
import { html } from "./dom.js";
import { _ } from "./i18n.js";
import { toast } from "./toast.js";

/** @param {string} address */
export async function copyLink(address) {
  try {
    await navigator.clipboard.writeText(address);
    toast(_("The link is copied."), { tone: "success" });
  } catch {
    // A site without HTTPS, as on a home network, has no clipboard.
    const field = html("input", { readonly: true, value: address, "aria-label": _("Link"), autofocus: true });
    openDialog(_("Copy this link"), [field]);
    field.select();
  }
}
