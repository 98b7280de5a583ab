"""A person with Telegram, who sees only what the stand-in was sent."""

SECOND = 0.02


class Player:
    def __init__(self, api, chat, code=None, lang="en"):
        self.api, self.chat, self.lang = api, chat, lang
        if code:
            self.says(f"/start {code}", until=lambda new: len(new) > 1 and new[-1].text)

    @property
    def messages(self):
        return self.api.chats[self.chat]

    @property
    def keyboard(self):
        return next(each for each in reversed(self.messages) if each.buttons)

    def says(self, words, until=None):
        return self._answer(lambda: self.api.says(self.chat, words, self.lang), until)

    def presses(self, part, keyboard=None):
        """The first button whose label holds this."""
        keyboard = keyboard or self.keyboard
        labels = [label for label in keyboard.buttons if part in label]
        assert labels, (part, keyboard)
        return self._answer(lambda: self.api.presses(self.chat, keyboard, labels[0], self.lang), None)

    def hears(self, words):
        self.api.until(lambda: words in self.api.text(self.chat))

    def _answer(self, act, until):
        known = len(self.messages)
        act()
        self.api.until(lambda: (until or (lambda new: any(not each.photo for each in new)))(self.messages[known:]))
        return "\n".join(each.text for each in self.messages[known:])
