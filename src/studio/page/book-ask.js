// A question that must be answered before anything else is done.

import { button, el } from "../../play/page/dom.js";

/**
 * @param {string} question
 * @param {string} yes the label of the button that agrees
 * @param {import("../../play/page/dom.js").Child} contents
 * @param {() => Promise<boolean>} attempt on agreeing; false keeps the question open
 * @returns {Promise<boolean>}
 */
export function ask(question, yes, contents, attempt = async () => true) {
  const dialog = el("dialog", { "aria-label": question });
  const form = el(
    "form",
    { class: "stack" },
    el("h2", {}, question),
    el("div", {}, contents),
    el(
      "div",
      { class: "row end" },
      button("Cancel", () => dialog.close()),
      el("button", { class: "primary" }, yes),
    ),
  );
  dialog.append(form);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (await attempt()) dialog.close(yes);
  });
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === yes);
    });
  });
}
