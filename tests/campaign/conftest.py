from dataclasses import dataclass

import pytest

from voevoda.app import campaigns, missions
from voevoda.campaign import missions as plans
from voevoda.campaign import party_store
from voevoda.campaign.missions import war_of
from voevoda.engine.game import Game
from voevoda.storage.store import Store


@dataclass
class Ford:
    """The bundled campaign."""

    store: Store
    id: int

    @property
    def war(self):
        return war_of(self.store, self.id)

    @property
    def guns(self):
        return plans.find(self.war, "Spike the guns")

    def hero(self, name):
        return party_store.present(self.store, self.id).members[name].hero

    def play(self, *commands, mission="Spike the guns"):
        fight = Game(missions.play(self.store, self.id, plans.find(self.war, mission).id, seed=1))
        for command in commands:
            fight.send(command)
        return fight

    def pin(self, stake, price=None, **more):
        data = {"name": "Raid", "front": "Ford", "side": "Traditions", "stake": stake, "price": price} | more
        return missions.pin(self.war, plans.read(data, self.war.state))

    def sabotaged(self):
        return self.war.view()["forces"]["Battery"]["sabotaged"]


@pytest.fixture
def store():
    return Store(None)


@pytest.fixture
def ford(store):
    return Ford(store, campaigns.begin_example(store, "en", seed=1))
