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


class Played:
    """A game after these commands, and its pages as each seat gets them."""

    def __init__(self, host, scenario, *played):
        self.host = host
        self.id, self.tokens = host.new_game(scenario)
        self.game = host.client.app.state.open_games.room(self.id).game
        for command in played:
            self.game.send(command)

    def get(self, url):
        response = self.host.client.get(url)
        assert response.status_code == 200, url
        return parse(response.text)

    def page(self, seat=None):
        return self.get(f"/s/{self.host.gm if seat is None else self.tokens[seat]}/games/{self.id}")

    def open(self, page, label):
        opener = next(each for each in page.all(having="data-panel") if label in (each["aria-label"] or each.text))
        return self.get(opener["data-panel"])

    def press(self, page, label, **typed):
        self.game.send(next(command for words, command in commands(page, **typed) if words.startswith(label)))

    def every_page(self, seat):
        pages, opened = [self.page(seat)], set()
        for page in pages:
            urls = {each["data-panel"] for each in page.all(having="data-panel") if "/panels/" in each["data-panel"]}
            pages += [self.get(url) for url in sorted(urls - opened)]
            opened |= urls
        return pages
