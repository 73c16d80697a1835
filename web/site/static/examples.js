// Shows the steps of each example one at a time. Without scripts they are all shown, one below the other.
for (const example of document.querySelectorAll(".example")) {
  const steps = [...example.querySelectorAll(".step")];
  if (steps.length < 2) continue;

  const controls = document.createElement("div");
  controls.className = "controls";
  controls.innerHTML = '<button type="button">Back</button><span></span><button type="button">Next</button>';
  const [back, count, next] = controls.children;
  let current = 0;

  const show = (wanted) => {
    current = Math.max(0, Math.min(wanted, steps.length - 1));
    steps.forEach((step, index) => step.classList.toggle("current", index === current));
    count.textContent = `Step ${current + 1} of ${steps.length}`;
    // A disabled button would lose the keyboard's focus.
    back.setAttribute("aria-disabled", current === 0);
    next.setAttribute("aria-disabled", current === steps.length - 1);
  };

  back.addEventListener("click", () => show(current - 1));
  next.addEventListener("click", () => show(current + 1));
  controls.addEventListener("keydown", (event) => {
    const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (move) show(current + move);
  });
  example.querySelector(".steps").setAttribute("aria-live", "polite");
  example.classList.add("stepping");
  example.prepend(controls);
  show(0);
}
