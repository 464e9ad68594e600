"""The life events that reach across domains."""

from collections.abc import Iterator
from random import Random

from knowu_env.domains.common.text import options_of, phrases, quoted
from knowu_env.domains.common.wallet import CARDS
from knowu_env.life import Lookup, Move, Occasion, cause
from knowu_env.life.causes import Details
from knowu_env.people.events import Event
from knowu_env.people.facts import Fact
from knowu_env.people.profile import HOME, Profile
from knowu_env.world import Record, menu
from knowu_env.world.records.mail import Mail
from knowu_env.world.town import plan


def _new_home(profile: Profile, rng: Random) -> Details:
    labels = [x for x in phrases("everyday")["new_homes"] if x not in profile.places]
    street = f"{rng.randrange(2, 240)} {rng.choice(list(plan()['streets']))}"
    return {"place": rng.choice(labels), "street": street}


def _after_a_move(details: Details, fact: Fact) -> Move:
    return Move(details["place"], old=HOME) if fact.kind == "place" else Move()


@cause("move", draw=_new_home, moves=_after_a_move, relocates="home")
def move(event: Occasion) -> Iterator[Event]:
    yield event.event("movers")
    yield event.event("address", after=6)


def _hotel(profile: Profile, rng: Random) -> Details:
    return {"place": rng.choice(phrases("everyday")["resorts"])}


@cause("week_away", every=100, lasts=7, draw=_hotel, relocates="away")
def week_away(event: Occasion) -> Iterator[Event]:
    yield event.event("back" if event["ended"] else "checked_in")


def _cards(profile: Profile, rng: Random) -> Details:
    lost, spare = rng.sample(CARDS, 2)
    return {"lost": lost, "spare": spare}


def _with_the_spare(details: Details, fact: Fact) -> Move:
    return Move(details["spare"], old=details["lost"])


@cause("lost_card", every=70, lasts=12, share=0.8, draw=_cards, moves=_with_the_spare)
def lost_card(event: Occasion) -> Iterator[Event]:
    yield event.event("replaced" if event["ended"] else "reported")


@cause("new_team", share=0.8)
def new_team(event: Occasion) -> Iterator[Event]:
    subject, body = (event.lines[part] for part in ("subject", "body"))
    sender = event.profile.circle("work")[-1]
    mail = _mail(event, sender.name, sender.email, subject, body)
    yield event.event("mail", mail, sender=sender.name, subject=subject)


def _allergy(profile: Profile, rng: Random) -> Details:
    known = profile.facts.get("allergies", ())
    assert isinstance(known, tuple)
    diet = str(profile.facts.get("diet", menu.DIETS[-1]))
    unknown = [str(each) for each in options_of("allergies") if each not in known]
    found = rng.choice([x for x in unknown if menu.caters_for(diet, (*known, x))] or unknown)
    return {
        "found": found,
        "all": (
            *(x for x in options_of("allergies") if x in (*known, found)),
            *(x for x in known if x not in options_of("allergies")),
        ),
    }


def _with_the_allergy(details: Details, fact: Fact) -> Move:
    letter = phrases("everyday")["diagnosis"]
    says = quoted(letter["body"].format_map(details))
    return Move(details["all"], lookup=Lookup("Mail", (letter["subject"],), says))


@cause("diagnosis", share=0.4, draw=_allergy, moves=_with_the_allergy)
def diagnosis(event: Occasion) -> Iterator[Event | Record]:
    letter = phrases("everyday")["diagnosis"]
    body = letter["body"].format_map(event.chosen)
    mail = _mail(event, letter["sender"], "results@clinic.example", letter["subject"], body)
    yield event.event("mail", mail, sender=letter["sender"], subject=letter["subject"])


def _mail(event: Occasion, name: str, address: str, subject: str, body: str) -> Mail:
    to = (event.profile.email,)
    return Mail(
        sender=address, sender_name=name, to=to, subject=subject, body=body, time=event.time
    )
