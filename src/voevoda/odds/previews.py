from voevoda.games.skirmish.odds.previews import attack_odds
from voevoda.games.war.odds.previews import order_odds

__all__ = ["attack_odds", "order_odds"]
