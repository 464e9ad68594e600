from collections.abc import Mapping
from dataclasses import dataclass

from knowu_env.life.activities import Activity
from knowu_env.life.causes import Cause
from knowu_env.life.strands import Backdrop
from knowu_env.people.facts import FactCatalog
from knowu_env.people.profile import Profile

OCCASIONS_A_DAY = 4.25
"""It gives a person about a third of the activities, and keeps their log within its limit."""


@dataclass(frozen=True, eq=False)
class LifeCatalog(FactCatalog):
    """The part of a ``Catalog`` that lives are made from."""

    activities: Mapping[str, Activity]
    causes: Mapping[str, Cause]
    backdrops: Mapping[str, Backdrop]

    def may_have(self, profile: Profile, habit: str) -> bool:
        return habit not in self.activities or self.activities[habit].comes_up_for(profile)

    def is_chosen(self, fact: str) -> bool:
        return any(x.fact == fact for each in self.activities.values() for x in each.chooses)

    def fitted(self, profile: Profile) -> Profile:
        """What they have for certain comes first, and then the others in order of their odds."""
        certain = (*profile.activities, *profile.habits)
        room = OCCASIONS_A_DAY - sum(x.load for x in self.activities.values() if x.id in certain)
        usual = profile.model_copy(update={"busyness": 1})
        others = (x for x in self.activities.values() if x.share < 1 and x.id not in certain)
        queue = sorted((x.threshold(profile), x.load) for x in others if x.suits(usual))
        busyness = 0.0
        for busyness, load in queue:  # noqa: B007
            if (room := room - load) < 0:
                break
        return profile.model_copy(update={"busyness": busyness})
