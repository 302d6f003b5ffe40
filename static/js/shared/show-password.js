// Registering asks for the password only once, so let people check what they typed.
for (const form of document.querySelectorAll("form")) {
  const input = form.querySelector("input[type=password]");
  if (!form.dataset.showPassword || !(input instanceof HTMLInputElement)) continue;
  const button = document.createElement("button");
  Object.assign(button, { type: "button", className: "link reveal", ariaPressed: "false" });
  button.textContent = form.dataset.showPassword;
  button.addEventListener("click", () => {
    input.type = input.type === "password" ? "text" : "password";
    button.ariaPressed = String(input.type === "text");
  });
  input.after(button);
}
