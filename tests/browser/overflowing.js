// Lists whatever leaves the screen's safe area, is clipped, or lies on something else.
({ top = 0, right = 0, bottom = 0, left = 0 } = {}) => {
  const faults = new Set();
  const name = (node) => node.id || node.dataset.action || node.classList[0] || node.localName;
  const textBox = (node) => {
    const range = document.createRange();
    range.selectNodeContents(node);
    return range.getBoundingClientRect();
  };
  // A pile's label has no width of its own.
  const box = (node) => node.matches(".pile small") ? textBox(node) : node.getBoundingClientRect();
  const overlap = (one, other) => {
    const a = box(one), b = box(other);
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    return across > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  };

  const root = document.documentElement, dialog = document.querySelector("dialog[open]");
  if (!dialog && (root.scrollHeight > innerHeight || root.scrollWidth > innerWidth)) faults.add("the page scrolls");
  const shown = [...(dialog ?? document.body).querySelectorAll(":not(svg *, .unseen, .unseen *, h1, option, #shield, .stops *, [data-dialog=review] #dialog-title)")]
    .filter((node) => node.checkVisibility({ visibilityProperty: true }) && box(node).height);
  const all = (selector) => shown.filter((node) => node.matches(selector));

  for (const node of shown) {
    const edges = box(node);
    if (edges.left < left - 1 || edges.right > innerWidth - right + 1) faults.add(`${name(node)} leaves the screen`);
    if (node.matches(":is(#dialog-body, .turns, #sheet) *")) continue; // The parts that may scroll.
    if (edges.top < top - 1 || edges.bottom > innerHeight - bottom + 1) faults.add(`${name(node)} leaves the screen`);
  }
  for (const node of all("#dialog, #dialog-body, #result, #status, .panel, .button, .caption, .seat, #scores, #sheet, .choice, .tool, .game-result")) {
    if (node.scrollWidth > node.clientWidth + 1) faults.add(`${name(node)} is too narrow`);
  }
  // Unlike scrollHeight, this sees what spills out of the top.
  for (const node of all("#status, #result, .panel, .button, .interruption")) {
    const inner = textBox(node), outer = box(node);
    if (inner.top < outer.top - 2 || inner.bottom > outer.bottom + 2) faults.add(`${name(node)} is too short`);
  }
  for (const node of all("#dialog-body")) {
    if (node.clientHeight < Math.min(node.scrollHeight, 80)) faults.add(`${name(node)} is too short`);
  }
  for (const node of all("#hand .face, .seat .face, .pile > .card")) {
    if (box(node).width < 26) faults.add("a card is too small to read");
  }
  if (!dialog && innerHeight > 280 && document.querySelector("#stock").checkVisibility() && !all(".seat .card, .seat .name, #memory .card-map, .panel").length) {
    faults.add("the opponent's cards are hidden");
  }

  const smallest = (innerWidth >= 600 && innerHeight > 520) || innerWidth >= 1000 ? 14 : 12;
  for (const node of shown) {
    const hasText = [...node.childNodes].some((child) => child.nodeType === Node.TEXT_NODE && child.data.trim());
    if (hasText && parseFloat(getComputedStyle(node).fontSize) < smallest) faults.add(`${name(node)} is too small to read`);
  }

  const parts = all(`#scores, #practice-bar, nav > *, .seat > *, #memory, .tool, .pile > button, .pile small, #margin,
    #result > *, #status > *, .caption > *, #hand, #actions .button, .interruption > *, dialog > header > *`);
  for (const [index, one] of parts.entries()) for (const other of parts.slice(0, index)) {
    if (overlap(one, other)) faults.add(`${name(one)} overlaps ${name(other)}`);
  }
  // A panel may lie over the far side; and over the piles, on a screen too small to have one
  // or once a puzzle is answered.
  const isCramped = innerHeight < 480 && (innerWidth < 480 || innerWidth < innerHeight * 1.25);
  for (const panel of all(".panel")) for (const node of [...parts, ...all(".card, .face, button, select, a")]) {
    const isVerdict = panel.querySelector("[data-result=right], [data-result=wrong]");
    const mayBeCovered = node.closest(isCramped || isVerdict ? "#their-side, #piles, #status" : "#their-side");
    if (!panel.contains(node) && !mayBeCovered && overlap(panel, node)) faults.add(`${name(panel)} covers ${name(node)}`);
  }
  return [...faults];
}
