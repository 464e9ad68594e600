"""Invoices, bookings, parcels in lockers, friends' requests and naps."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import timedelta

from knowu_env.domains.common.correspondence import sent_text
from knowu_env.domains.common.evenings import DINNERS
from knowu_env.domains.common.lists import Entered
from knowu_env.domains.common.text import phrases
from knowu_env.domains.common.undertakings import by_mail, undertaking
from knowu_env.domains.errands.bookings import booking_of
from knowu_env.domains.errands.debts import request_of
from knowu_env.domains.errands.invoices import LEDGER, invoice_of, ledger_entry
from knowu_env.domains.errands.lockers import pickup_of
from knowu_env.domains.errands.naps import call_of
from knowu_env.life import Day, Life, Occasion, When, activity, backdrop
from knowu_env.people.events import Event
from knowu_env.people.profile import Profile
from knowu_env.seeding import pick
from knowu_env.world import Record
from knowu_env.world.formats import clock, money, short_date
from knowu_env.world.records.clock import Alarm
from knowu_env.world.records.notes import Note
from knowu_env.world.records.wallet import Transfer

_BY_THE_BANK = "Bank transfer"
"""It is no option of ``wallet_method``, and so no evidence of it."""
_PAID_AFTER = 4
"""Minutes."""
_SETTLED_IN_PERSON = timedelta(days=2)
_ERRANDS = ("mailed_invoice", "mailed_booking", "pickup_code", "pay_back", "nap", "nap")
"""A person has at most one, which keeps their log short. A personal job needs more people."""
_SHARE = 0.85


def _whose_errand_is(name: str) -> Callable[[Profile], bool]:
    return lambda profile: pick(_ERRANDS, profile.name, "errand") == name


@activity(
    "mailed_invoice",
    When(4, "11:00", "20:30"),
    ("wallet_method",),
    who=_whose_errand_is("mailed_invoice"),
    share=_SHARE,
    habit=True,
    coins=("large",),
    swayed_by=("large",),
)
def mailed_invoice(arrival: Occasion) -> Iterator[Event]:
    """What they leave, the bank pays when it is due."""
    mail, bill = invoice_of(arrival)
    due = arrival.time + (bill.due - arrival.day.date)
    if not arrival.acts and arrival.time + arrival.age > due:
        bill = replace(bill, paid=due, method=_BY_THE_BANK)
    yield arrival.event("trigger", mail, bill, mail=mail)
    if arrival.acts:
        time = arrival.time + timedelta(minutes=_PAID_AFTER)
        paid = replace(bill, paid=time, method=arrival["wallet_method"])
        entered = Entered(note=LEDGER, text=ledger_entry(bill), time=time)
        yield arrival.event("paid", paid, entered, after=_PAID_AFTER, entry=entered, note=LEDGER)


@backdrop("invoice_ledger")
def invoice_ledger(life: Life) -> Iterator[Record]:
    if mailed_invoice.comes_up_for(life.profile):
        yield Note(id=LEDGER, title=LEDGER, items=(), edited=life.day(-60, "20:00"), pinned=True)


@activity(
    "mailed_booking",
    When(4, "09:30", "19:30"),
    ("booking_reminder",),
    who=_whose_errand_is("mailed_booking"),
    share=_SHARE,
    habit=True,
    coins=("medical",),
    swayed_by=("medical",),
)
def mailed_booking(arrival: Occasion) -> Iterator[Event]:
    mail, event = booking_of(arrival)
    yield arrival.event("trigger", mail, mail=mail)
    if arrival.acts:
        event = replace(event, reminder=arrival["booking_reminder"])
        start = arrival.lines["start"].format(day=short_date(event.start), time=clock(event.start))
        yield arrival.event("added", event, after=3, title=event.title, start=start)


@activity(
    "pickup_code",
    When(4, "09:30", "17:30"),
    ("pickup_contact",),
    who=_whose_errand_is("pickup_code"),
    share=_SHARE,
    habit=True,
    coins=("heavy",),
    swayed_by=("heavy", "weekend"),
)
def pickup_code(arrival: Occasion) -> Iterator[Event]:
    mail, text = pickup_of(arrival)
    yield arrival.event("trigger", mail, mail=mail)
    if arrival.acts:
        number = arrival.profile.contact(arrival["pickup_contact"]).phone
        sent = sent_text(number, text, arrival.time + timedelta(minutes=2))
        yield arrival.event("texted", sent, after=2, text=text)


@activity(
    "pay_back",
    When(4, "12:00", "21:30", "anywhere"),
    ("wallet_method",),
    who=_whose_errand_is("pay_back"),
    share=_SHARE,
    habit=True,
    coins=("for food",),
    swayed_by=("for food", "home"),
)
def pay_back(arrival: Occasion) -> Iterator[Event]:
    """What they leave is settled in person, and the friend takes the request back."""
    request = request_of(arrival)
    if arrival.age > _SETTLED_IN_PERSON:
        request = replace(request, status="Withdrawn")
    yield arrival.event("trigger", request, request=request, total=money(request.amount))
    if arrival.acts:
        transfer = Transfer(
            party=request.party,
            number=request.number,
            amount=request.amount,
            method=arrival["wallet_method"],
            note=request.note,
            time=arrival.time + timedelta(minutes=_PAID_AFTER),
        )
        yield arrival.event("paid", replace(request, status="Paid"), transfer, after=_PAID_AFTER)


def _stays_in(day: Day) -> bool:
    return day.place_at(20 * 60) == day.home and not day.company_at(19 * 60)


@activity(
    "nap",
    When(4, "18:20", "18:55", "home", only=_stays_in),
    ("nap_margin", "nap_playlist", "nap_timer"),
    who=_whose_errand_is("nap"),
    share=_SHARE,
    coins=("video call",),
    gives_way_to=(*DINNERS, "cooking"),
)
def nap(rest: Occasion) -> Iterator[Event]:
    _, call = call_of(rest)
    rings = call.start - timedelta(minutes=rest["nap_margin"])
    alarm = Alarm(id="nap", time=rings.time(), enabled=rest.time + rest.age < rings)
    shown = {"title": call.title, "start": clock(call.start), "rings": clock(rings)}
    yield rest.event("set up", call, alarm, after=0, **shown)


@undertaking("rest_study", nap, "nap_margin", "nap_timer")
def rest_study(event: Occasion) -> Iterator[Event]:
    yield by_mail(event, *phrases("errands")["rest_study"])
