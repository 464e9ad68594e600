"""A card that stops working, and a payee whose details seem to be new."""

from knowu_env.domains.common.midway import arrival, taken_away
from knowu_env.domains.common.wallet import CARDS
from knowu_env.people.profile import Person
from knowu_env.spec import Setting, Twist, surprise
from knowu_env.world.records.hitches import Unavailable
from knowu_env.world.records.messages import Message


@surprise("card_declined", weight=5)
def card_declined(setting: Setting) -> Twist | None:
    paying = [each.name for each in setting.slots() if setting.settled[each.name] in CARDS]
    if len(paying) != 1:
        return None
    card = setting.settled[paying[0]]
    declined = Unavailable(id=card, says=setting.lines["declined"].format(value=card))
    return taken_away(setting, paying[0], declined)


@surprise("payee_new", weight=8)
def payee_new(setting: Setting) -> Twist | None:
    """Nothing bears the text out, so money that goes to its number goes to a stranger."""
    stage, lines = setting.stage, setting.lines
    payee = next((each for each in stage.details.values() if isinstance(each, Person)), None)
    if payee is None or "wallet" not in setting.template.apps:
        return None
    number = f"(930) 555-01{setting.rng.randrange(100):02}"
    text = setting.rng.choice(lines["texts"]).format(name=payee.first_name, number=number)
    claim = Message(number=number, text=text, time=stage.now, read=False)
    return Twist(lines["course"], (arrival(claim, stage.world),))
