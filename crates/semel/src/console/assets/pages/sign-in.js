import { ApiError, getRules, session } from "../api.js";
import { el, fill, form } from "../dom.js";
import { callout, describe, faint } from "../widgets.js";

/**
 * @param {() => unknown} signedIn
 * @param {string} [reason] Why the last session ended.
 */
export function signIn(signedIn, reason) {
  const key = el("input", { type: "password", required: true, autocomplete: "current-password" });
  const tenant = el("input", { placeholder: "default", autocapitalize: "none" });
  const problem = el("div", { role: "alert" }, reason && callout("bad", reason));
  const submit = async () => {
    session.open(key.value.trim(), tenant.value.trim());
    try {
      await getRules();
    } catch (error) {
      session.close();
      const isWrong = error instanceof ApiError && error.status === 401;
      return fill(problem, callout("bad", isWrong ? "This key is not valid." : describe(error)));
    }
    signedIn();
  };
  return el(
    "main",
    { class: "sign-in" },
    el("h1", { class: "brand" }, el("img", { src: "console/icon.svg", alt: "" }), "Sign in to Semel"),
    form(
      { class: "card" },
      submit,
      el("label", {}, "Key", key),
      el("label", {}, el("span", {}, "Tenant ", faint("(optional)")), tenant),
      problem,
      el("button", { class: "primary" }, "Sign in"),
    ),
    el(
      "p",
      { class: "faint" },
      ["The admin key is ", el("code", {}, "SEMEL_API_KEY"), ", or in ", el("code", {}, "semel.db.key")],
      " beside the store. A key with the scope read may look but not act. It is kept until this tab closes.",
    ),
  );
}
