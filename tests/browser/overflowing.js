// Lists whatever leaves the screen, is clipped, or lies on something else.
() => {
  const name = (node) => node.id || node.className.baseVal || node.className || node.tagName;
  const overlap = (one, other) => {
    const a = one.getBoundingClientRect(), b = other.getBoundingClientRect();
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    return across > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  };
  const root = document.documentElement, faults = [];
  if (root.scrollHeight > innerHeight || root.scrollWidth > innerWidth) faults.push("the page scrolls");
  const dialog = document.querySelector("dialog[open]");
  const shown = [...(dialog ?? document.body).querySelectorAll(":not(svg *, .unseen, .unseen *, h1, option)")]
    .filter((node) => node.checkVisibility({visibilityProperty: true}));
  for (const node of shown) {
    const box = node.getBoundingClientRect();
    if (box.left < -1 || box.right > innerWidth + 1) faults.push(`${name(node)} leaves the screen`);
    const clips = node.matches("#dialog-body, #result, .button, #status, .caption, #scores, .choice");
    if (clips && node.scrollWidth > node.clientWidth + 1) faults.push(`${name(node)} is too narrow`);
  }
  const parts = shown.filter((node) => node.matches(
    "#scores, nav, #opponent, #memory, .tools, .pile, #result > *, #status > *, .caption, #hand, #actions"
  ));
  for (const [index, one] of parts.entries()) for (const other of parts.slice(0, index)) {
    if (overlap(one, other)) faults.push(`${name(one)} overlaps ${name(other)}`);
  }
  const needed = shown.filter((node) => node.matches(".tool, .pile, #status > *, #hand, #actions"));
  for (const banner of shown.filter((node) => node.matches(".banner"))) {
    for (const node of needed) if (overlap(banner, node)) faults.push(`${name(banner)} covers ${name(node)}`);
  }
  return faults;
}
