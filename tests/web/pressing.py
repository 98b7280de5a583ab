"""A page's controls, and the commands that they send: what forms.js does, without a browser."""

import json
from dataclasses import dataclass, field
from html.parser import HTMLParser

_VOID = {"input", "img", "meta", "link", "br"}
TYPED = 'Odd, "one"'


@dataclass
class Element:
    tag: str
    attributes: dict
    children: list = field(default_factory=list)
    text: str = ""

    def __getitem__(self, name):
        return self.attributes.get(name)

    def __contains__(self, name):
        return name in self.attributes

    def all(self, tag=None, having=None):
        for child in self.children:
            if tag in (None, child.tag) and (having is None or having in child):
                yield child
            yield from child.all(tag, having)

    def by_id(self, id):
        return next(each for each in self.all() if each["id"] == id)


class _Tree(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = [Element("", {})]

    def handle_starttag(self, tag, attributes):
        self.open[-1].children.append(element := Element(tag, dict(attributes)))
        if tag not in _VOID:
            self.open.append(element)

    def handle_endtag(self, tag):
        if self.open[-1].tag == tag:
            self.open.pop()

    def handle_data(self, data):
        for element in self.open[1:]:
            element.text += data


def parse(html):
    tree = _Tree()
    tree.feed(html)
    return tree.open[0]


def commands(page, **typed):
    """The label and the command of every button that can be pressed, with the forms as they come or as `typed`."""
    for button in page.all("button", "data-send"):
        if "disabled" not in button:
            yield button["aria-label"] or button.text.strip(), button["data-send"]
    for form in [page] if page.tag == "form" else page.all("form", "data-command"):
        for button in form.all("button") if form["id"] != "command" else ():
            if button["type"] != "button":
                yield button.text.strip(), _command(form, button, typed)


def _command(form, button, typed):
    said = [(button, button["value"])] if "name" in button else []
    for control in form.all(having="name"):
        value = typed.get(control["name"].removesuffix("[]"))
        if control.tag == "select":
            options = [each for each in control.all("option") if "disabled" not in each]
            value = value or next((each for each in options if "selected" in each), options[0])["value"]
        elif control["type"] == "checkbox":
            first_of_list = control["name"].endswith("[]") and all(each["name"] != control["name"] for each, _ in said)
            value = control["value"] if value or first_of_list or "checked" in control else None
        elif control["type"] == "radio":
            value = control["value"] if (value == control["value"] if value else "checked" in control) else None
        elif control.tag == "input":
            value = value or control["value"] or ("required" in control and TYPED)
        if value and control.tag != "button" and not ("data-of" in control and value == "0"):
            said.append((control, value))
    pieces = json.loads(button["data-command"] or form["data-command"])

    def spell(name):
        if name == "*":
            return json.dumps({each["name"]: value for each, value in said if each["name"] not in pieces})
        given = [(each, value) for each, value in said if each["name"] == name]
        before = given and given[0][0]["data-before"]
        return (f"{before} " if before else "") + ", ".join(_written(*each) for each in given)

    return "".join(spell(piece) if place % 2 else piece for place, piece in enumerate(pieces)).strip()


def _written(control, value):
    if "data-numbers" in control:
        spans = (span.split("-") for span in control["data-numbers"].split(","))
        numbers = [str(number) for first, last in spans for number in range(int(first), int(last) + 1)]
        return f"{control['data-of']}#{','.join(numbers[: int(value)])}"
    if "data-of" in control:
        return f"{value} {control['data-of']}"
    return '"' + value.replace('"', '""') + '"' if "data-quote" in control else value
