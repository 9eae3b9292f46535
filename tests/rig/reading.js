// What a reader meets in a page: {texts, cutOff}. tests/rig/reading.py runs it.
() => {
  const SLACK = 1.5;
  const SPOKEN = ["aria-label", "aria-description", "title", "placeholder", "alt"];
  const texts = [document.title];
  const cutOff = [];

  const isScrolled = (overflow) => overflow === "auto" || overflow === "scroll";
  const isDrawn = (style) =>
    style.backgroundColor !== "rgba(0, 0, 0, 0)" || Number.parseFloat(style.borderLeftWidth) > 0;

  function linesOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter((line) => line.width > 0);
  }

  function faultOf(node) {
    const lines = linesOf(node);
    const isWider = (box) =>
      lines.some((line) => line.left < box.left - SLACK || line.right > box.right + SLACK);
    // A line's box is taller than its letters, so only a third of it must be outside.
    const isTaller = (box) =>
      lines.some(({ top, bottom, height }) => Math.max(box.top - top, bottom - box.bottom) > height / 3);
    let fault;
    let isHeld = false;
    for (let around = node.parentElement; around; around = around.parentElement) {
      const [style, box] = [getComputedStyle(around), around.getBoundingClientRect()];
      if (style.display === "contents" || style.display === "inline") continue;
      if (box.width <= 1 || box.height <= 1) return; // It is for screen readers alone.
      if (isHeld) continue;
      if (isScrolled(style.overflowX) && around.tagName !== "DIALOG") isHeld = true;
      else if (/hidden|clip/.test(style.overflow) && (isWider(box) || isTaller(box))) fault ??= "clipped";
      else if (isDrawn(style) && isWider(box)) fault ??= "spills out of its box";
      // A badge may be pinned over the edge of what it belongs to.
      if (style.position === "absolute" || style.position === "fixed") {
        if (isWider({ left: 0, right: innerWidth }) && !isHeld) fault ??= "off the screen";
        isHeld = true;
      }
    }
    // An id, a key or a link may break anywhere.
    const prose = node.data.replace(/\S*(\d|:\/\/)\S*/g, (found) => " ".repeat(found.length));
    for (const { 0: word, index } of prose.matchAll(/\p{L}{2,}/gu)) {
      const parts = linesOf(node, index, index + word.length);
      const isBroken = parts.length > 1 && getComputedStyle(node.parentElement).hyphens !== "auto";
      if (isBroken) fault ??= `"${word}" is broken in two`;
    }
    return fault;
  }

  /** A field shows one line, and hides what does not fit. */
  function fits(text, field, spare) {
    const style = getComputedStyle(field);
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const padding = Number.parseFloat(style.paddingLeft) + Number.parseFloat(style.paddingRight);
    return pen.measureText(text).width <= field.clientWidth - padding - spare;
  }

  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const holder = node.parentElement;
    if (!node.data.trim() || holder.closest("code, noscript, textarea, [translate=no]")) continue;
    // A language's own name, as in the switch, says which language it is in.
    if (holder.closest("[lang]") === document.documentElement) texts.push(node.data);
    // A user's name, in a <bdi>, may be shortened.
    const isSeen = holder.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    const fault = isSeen && !holder.closest("bdi, option") && faultOf(node);
    if (fault) cutOff.push(`${node.data.trim()}: ${fault}`);
  }
  for (const element of document.body.querySelectorAll("*")) {
    texts.push(...SPOKEN.flatMap((name) => element.getAttribute(name) ?? []));
    const isSelect = element.tagName === "SELECT";
    const shown = isSelect ? element.selectedOptions[0]?.text : !element.value && element.placeholder;
    if (shown && element.checkVisibility() && !fits(shown, element, isSelect ? 16 : 0)) {
      cutOff.push(`${shown}: longer than its field`);
    }
  }
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) cutOff.push("the page scrolls sideways");
  return { texts, cutOff };
}
