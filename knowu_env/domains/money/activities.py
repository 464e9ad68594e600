"""Gifts, loans, the rent and shared dinners."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from knowu_env.domains.common.correspondence import sent_mail, sent_text
from knowu_env.domains.common.evenings import evening_out, is_free_for_dinner
from knowu_env.domains.common.text import phrases
from knowu_env.life import MONDAY, Life, Occasion, When, activity, backdrop
from knowu_env.people.events import Event
from knowu_env.people.profile import Circle, Person, Profile
from knowu_env.seeding import stream
from knowu_env.world import Record
from knowu_env.world.formats import money
from knowu_env.world.records.wallet import BankCard, Bill, MoneyRequest, Statement, Transfer

GIFT_CIRCLES: dict[str, Circle] = {"family_gift": "family", "friend_gift": "friends"}
RENT = "Rent"

# Neither is an option of `wallet_method`, so what is paid by them is no evidence of it.
_STANDING_ORDER, _FROM_THE_BANK = "Bank standing order", "Bank transfer"
_RENT_DUE_IN, _ANSWERED_IN = timedelta(days=4), timedelta(minutes=40)
_REPAID_AFTER = {"on payday": (12,), "next month": (31,), "in two instalments": (7, 21)}
"""Days, by what was promised. Otherwise it is a week."""


@backdrop("wallet_balance", daily=True)
def wallet_balance(life: Life) -> Iterator[Record]:
    yield Statement(balance=life.rng.randrange(200_000, 340_000), time=life.day(0, "00:00"))


@backdrop("the_wallet")
def the_wallet(life: Life) -> Iterator[Record]:
    rng, content = life.rng, phrases("money")
    for method, bank in content["banks"].items():
        expires = f"{rng.randint(1, 12):02}/{rng.randint(28, 31)}"
        yield BankCard(
            id=method, bank=bank, last_digits=f"{rng.randrange(10_000):04}", expires=expires
        )
    for days_ahead, (payee, subject) in zip((-20, 12, 19), content["bills"].items(), strict=True):
        due = life.day(days_ahead, "06:00")
        bill = Bill(payee=payee, subject=subject, amount=rng.randrange(1500, 6000), due=due.date())
        yield bill if days_ahead > 0 else replace(bill, paid=due, method=_STANDING_ORDER)
    colleague = rng.choice(life.profile.circle("work"))
    yield MoneyRequest(
        party=colleague.name,
        number=colleague.phone,
        amount=500,
        note=content["collection"],
        time=life.day(-3, "10:20"),
        incoming=True,
    )


def lender(profile: Profile) -> Person:
    """A parent; for someone who has none, the closest relative."""
    family = profile.circle("family")
    return next((person for person in family if person.relation == "parent"), family[0])


@activity(
    "loans",
    When(8, "12:00", "21:00"),
    ("loan_channel", "loan_promise"),
    who=lambda profile: profile.traits.income != "high" and profile.group != "senior",
    share=0.62,
)
def loans(asking: Occasion) -> Iterator[Event | Record]:
    person, words, channel = (
        lender(asking.profile),
        phrases("money")["loan"],
        asking["loan_channel"],
    )
    dollars = asking.rng.choice(words["amounts"])
    text = asking.pick(words["texts"]).format(dollars=dollars, promise=asking["loan_promise"])
    request, *lent = _requested(asking, person, dollars * 100, note=text)
    sent = {
        "text message": sent_text(person.phone, text, asking.time),
        "mail": sent_mail(asking.profile, person, words["subject"], text, asking.time),
        "Wallet request": request,
    }
    yield asking.event(channel, sent[channel], *lent, name=person.name, text=text)
    instalments = _REPAID_AFTER.get(asking["loan_promise"], (7,))
    for wait in map(timedelta, instalments):
        if wait < asking.age:
            yield Transfer(
                party=person.name,
                number=person.phone,
                amount=dollars * 100 // len(instalments),
                method=_FROM_THE_BANK,
                time=asking.time + wait,
            )


@activity(
    "gifts",
    When(7, "10:00", "21:00"),
    (*GIFT_CIRCLES, "wallet_method"),
    who=lambda profile: not loans.comes_up_for(profile),
    share=0.5,
    coins=("celebration",),
)
def gifts(giving: Occasion) -> Iterator[Event]:
    note = giving.rng.choice(gift_words(giving)["notes"])
    sent = [
        Transfer(
            party=person.name,
            number=person.phone,
            amount=giving[fact] * 100,
            method=giving["wallet_method"],
            note=note,
            time=giving.time,
        )
        for fact, person in lucky_ones(giving).items()
    ]
    giving.rng.shuffle(sent)
    one, two = (giving.lines["gift"].format(dollars=x.amount // 100, name=x.party) for x in sent)
    yield giving.event("sent", *sent, one=one, two=two, note=note)


def lucky_ones(giving: Occasion) -> dict[str, Person]:
    """By the fact that says how much each gets."""
    return {fact: giving.pick(giving.profile.circle(x), x) for fact, x in GIFT_CIRCLES.items()}


def gift_words(giving: Occasion) -> dict[str, list[str]]:
    return dict(
        phrases("money")["gifts"]["celebration" if giving.holds("celebration") else "treat"]
    )


@activity(
    "pay_rent",
    When(7, "12:00", "20:30", "anywhere", (MONDAY,)),
    ("wallet_method",),
    habit=True,
    swayed_by=("home", "evening"),
)
def pay_rent(billed: Occasion) -> Iterator[Event]:
    """What they leave, the bank pays when it is due."""
    bill = rent_bill(billed)
    if not billed.acts and billed.age > _RENT_DUE_IN:
        bill = replace(bill, paid=billed.time + _RENT_DUE_IN, method=_STANDING_ORDER)
    yield billed.event("trigger", bill, payee=bill.payee, total=money(bill.amount))
    if billed.acts:
        paid = replace(
            bill, paid=billed.time + timedelta(minutes=3), method=billed["wallet_method"]
        )
        yield billed.event("paid", paid, after=3)


def rent_bill(billed: Occasion) -> Bill:
    rng = stream(billed.profile.name, "rent", billed.day.home)
    return Bill(
        id=f"rent of {billed.day.date}",
        payee=rng.choice(phrases("money")["landlords"]),
        subject=RENT,
        amount=rng.randrange(190, 360, 5) * 100,
        due=billed.day.date + _RENT_DUE_IN,
    )


@activity(
    "split_dinner",
    When(3, "20:30", "21:10", "out", only=is_free_for_dinner),
    habit=True,
    coins=("big bill",),
    swayed_by=("big bill", "weekend"),
)
def split_dinner(dinner: Occasion) -> Iterator[Event]:
    friend, bill = dinner_out(dinner)
    total, half = money(bill.amount), bill.amount // 2
    yield dinner.event("trigger", bill, total=total, bistro=bill.party, name=friend.name)
    if dinner.acts:
        records = _requested(dinner, friend, half, after=5)
        yield dinner.event("requested", *records, after=5, half=money(half), name=friend.name)


def dinner_out(dinner: Occasion) -> tuple[Person, Transfer]:
    """The friend who came, and the payment of the whole bill."""
    friend, bistro = evening_out(dinner)
    cents = dinner.rng.randrange(*(9000, 13000) if dinner.holds("big bill") else (2600, 4200), 20)
    return friend, Transfer(
        kind="Paid", party=bistro, amount=cents, method=_FROM_THE_BANK, time=dinner.time
    )


def _requested(
    occasion: Occasion, person: Person, cents: int, note: str = "", after: int = 0
) -> tuple[Record, ...]:
    """A request in Wallet, and then the money, once it has had time to come."""
    name, number, time = person.name, person.phone, occasion.time + timedelta(minutes=after)
    request = MoneyRequest(party=name, number=number, amount=cents, note=note, time=time)
    if occasion.age <= _ANSWERED_IN:
        return (request,)
    came = occasion.time + _ANSWERED_IN
    received = Transfer(kind="Received", party=name, number=number, amount=cents, time=came)
    return replace(request, status="Paid"), received
