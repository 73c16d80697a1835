/**
 * No press lands on a control that has only just appeared, since it was meant for whatever was there before.
 *
 * For as long as the style sheet's `--settle`, what is new has the attribute `data-new`, and takes no press. A button
 * is also new when its words change, and everything on the table is new after a move, as its meaning may have changed.
 */

const timers = new WeakMap<Element, number>();

const settlingTime = () =>
  1000 * Number.parseFloat(getComputedStyle(document.documentElement).getPropertyValue("--settle"));

function hold(element: Element, milliseconds: number) {
  clearTimeout(timers.get(element));
  element.setAttribute("data-new", "");
  timers.set(
    element,
    setTimeout(() => element.removeAttribute("data-new"), milliseconds),
  );
}

function newIn({ type, target, addedNodes, removedNodes }: MutationRecord, root: HTMLElement): unknown[] {
  // The table's header is left out, or quick bots would keep its menu shut.
  if (type === "attributes") return [...(target as Element).querySelectorAll(":scope > :not(header)")];
  const hasCovered = (node: Node) => node instanceof Element && node.matches("dialog, .palette");
  if ([...removedNodes].some(hasCovered)) return [root]; // all that lay under it, or now moves into its place
  return [...addedNodes, (target instanceof Element ? target : target.parentElement)?.closest("button")];
}

/** Scrolls to the element, or else to the top. If the page moves, all of it is new to the finger that is over it. */
export function jumpTo(element?: Element | null, block?: ScrollLogicalPosition) {
  const [from, time, page] = [scrollY, settlingTime(), document.getElementById("app")];
  if (element) element.scrollIntoView({ block });
  else scrollTo(0, 0);
  if (scrollY !== from && time && page) hold(page, time);
}

export function guardPresses(root: HTMLElement) {
  new MutationObserver((changes) => {
    const time = settlingTime();
    if (!time) return;
    for (const each of changes.flatMap((change) => newIn(change, root))) {
      if (each instanceof Element) hold(each, time);
    }
  }).observe(root, { subtree: true, childList: true, characterData: true, attributeFilter: ["data-moves"] });

  const stop = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  const isIn = ({ target }: Event, selector: string) => target instanceof Element && target.closest(selector);
  root.addEventListener("click", (event) => isIn(event, "[data-new]") && stop(event), true);
  // A key that is held down would press each new control as soon as it had settled.
  const isHeld = (event: KeyboardEvent) => event.repeat && ["Enter", " "].includes(event.key);
  root.addEventListener(
    "keydown",
    (event) => isHeld(event) && isIn(event, ".felt, dialog, .deal") && stop(event),
    true,
  );
}
