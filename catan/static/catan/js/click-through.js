// On a phone, a panel's button lies over "End turn". The second half of a double tap must not press that.

const DOUBLE_TAP_TIME = 600;
const DOUBLE_TAP_REACH = 16;

/** @param {HTMLElement} root */
export function ignoreClickThrough(root) {
  /**
   * The latest click in a panel.
   * @type {MouseEvent | null}
   */
  let last = null;
  root.addEventListener(
    "click",
    (event) => {
      const target = /** @type {Element} */ (event.target);
      if (!event.detail) return;
      if (target.closest(".ct-panel")) last = event;
      else if (last && target.closest(".ct-actions, .ct-builds")) {
        const near = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_TAP_REACH;
        if (near && event.timeStamp - last.timeStamp < DOUBLE_TAP_TIME) event.stopPropagation();
      }
    },
    true,
  );
}
