// A form on which a statement is pasted, dropped or chosen as a file.

import { el, reporting } from "./dom.js";
import { claimed, findStatements, textOf } from "./saved-text.js";

/**
 * Gives the form. `onStatement(first, all, text)` gets the statements found, which nothing has
 * checked; what it throws is shown in the form. `types`, such as ["receipt"], leaves out the rest.
 */
export function statementInput({ label, button, types, onStatement }) {
  const notice = el("p", { class: "notice", role: "alert" });
  const field = el("textarea", {
    rows: 4,
    placeholder: "eyJhbGci…",
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
  });
  const submit = el("button", { class: "primary" }, button);

  async function take(text) {
    const found = findStatements(text);
    const wanted = found.filter((one) => !types || types.includes(claimed(one, 0)?.typ));
    if (wanted.length === 0) {
      const type = claimed(found[0], 0)?.typ;
      const what = typeof type === "string" ? `of type “${type.slice(0, 40)}”` : "damaged";
      throw new Error(`This statement is ${what}. This page takes: ${types.join(", ")}.`);
    }
    submit.disabled = true;
    try {
      await onStatement(wanted[0], wanted, text);
    } finally {
      submit.disabled = false;
    }
  }

  async function takeFiles(files) {
    if (files.length === 0) return;
    if (files.length > 1) throw new Error("Drop one file at a time.");
    field.value = await textOf(files[0]);
    await take(field.value);
  }

  const chooser = el("input", {
    type: "file",
    hidden: true,
    onchange: reporting(notice, () => {
      const files = [...chooser.files];
      chooser.value = "";
      return takeFiles(files);
    }),
  });
  const form = el(
    "form",
    {
      class: "drop stack",
      onsubmit: reporting(notice, () => take(field.value)),
      ondragover(event) {
        event.preventDefault();
        form.classList.add("over");
      },
      ondragleave: () => form.classList.remove("over"),
      ondrop: reporting(notice, (event) => {
        event.preventDefault();
        form.classList.remove("over");
        if (event.dataTransfer.files.length > 0) return takeFiles([...event.dataTransfer.files]);
        field.value = event.dataTransfer.getData("text");
        return take(field.value);
      }),
    },
    el("label", { class: "field" }, label, field),
    el(
      "div",
      { class: "row" },
      submit,
      el("button", { type: "button", onclick: () => chooser.click() }, "Choose a file"),
      el("span", { class: "muted" }, "or drop one here"),
      chooser,
    ),
    notice,
  );
  return form;
}
