"""What a chat is told of a skirmish, beside its events."""

from voevoda.games.post import Post
from voevoda.games.skirmish.shown import SkirmishView
from voevoda.locale import text


class SkirmishPost(Post[SkirmishView]):
    def heading(self, view: SkirmishView, lang: str) -> str:
        turn = view["turn"]
        return text(
            "scene.heading",
            lang,
            round=view["round"],
            who=turn and turn["actor"],
            successes=turn and turn["successes"],
            complications=turn and turn["complications"],
        )


POST = SkirmishPost()
