// Redraws by changing only what differs, so that focus, typing, open folds and the scroll all survive.

export function morph(root, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  children(root, template.content);
  document.dispatchEvent(new CustomEvent("drawn", { detail: root }));
}

// What the reader is looking at stays where it is, however much the page above it grows. Safari would let it jump.
export function keepingPlace(root, redraw) {
  const top = (element) => element.getBoundingClientRect().top;
  const inView = (element) => element.getClientRects().length && top(element) > 0 && top(element) < innerHeight;
  const typing = root.querySelector("input:focus");
  const marks = scrollY ? [typing, ...root.querySelectorAll("main [id]")].filter((each) => each && inView(each)) : [];
  const tops = marks.map(top);
  redraw();
  const kept = marks.findIndex((each) => each.isConnected);
  if (kept >= 0) scrollBy(0, top(marks[kept]) - tops[kept]);
}

const key = (node) => node.nodeName + (node.getAttribute?.("id") ?? "");

function children(parent, wanted) {
  const fresh = [...wanted.childNodes];
  const keys = new Set(fresh.map(key));
  for (const node of [...parent.childNodes]) if (!keys.has(key(node))) node.remove();
  let cursor = parent.firstChild;
  for (const node of fresh) {
    let twin = cursor;
    if (node.getAttribute?.("id")) while (twin && key(twin) !== key(node)) twin = twin.nextSibling;
    if (!twin || key(twin) !== key(node)) {
      parent.insertBefore(node, cursor);
      continue;
    }
    // Moving the twin would take the focus from it, so what stands before it goes instead.
    while (cursor !== twin) cursor = remove(cursor);
    update(twin, node);
    cursor = twin.nextSibling;
  }
  while (cursor) cursor = remove(cursor);
}

function remove(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

function update(node, wanted) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.nodeValue !== wanted.nodeValue) node.nodeValue = wanted.nodeValue;
    return;
  }
  if (node.hasAttribute("data-held") || node.isEqualNode(wanted)) return; // held: a script has it in hand
  const usersOwn = (name) => name === "open" && node.nodeName === "DETAILS";
  for (const { name } of [...node.attributes]) if (!wanted.hasAttribute(name) && !usersOwn(name)) node.removeAttribute(name);
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value && !usersOwn(name)) node.setAttribute(name, value);
  }
  if (node.nodeName !== "OUTPUT") children(node, wanted);
}
