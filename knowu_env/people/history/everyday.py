"""What any phone holds, and the parts of a life that no task is about."""

from collections.abc import Iterator
from datetime import timedelta

from knowu_env.people.events import Event
from knowu_env.people.facts import FACTS
from knowu_env.people.history.correspondence import received_text, sent_text
from knowu_env.people.history.life import Life, phrases, strand
from knowu_env.world import Record, settings
from knowu_env.world.records.calendar import CalendarEvent
from knowu_env.world.records.clock import WorldClock
from knowu_env.world.records.contacts import Contact
from knowu_env.world.records.files import File, Folder
from knowu_env.world.records.food import Address
from knowu_env.world.records.mail import Mail
from knowu_env.world.records.system import Battery, Owner


@strand
def the_phone(life: Life) -> Iterator[Record]:
    profile = life.profile
    yield from settings.DEFAULTS
    yield settings.FONT_SCALE.to(profile.traits.font_scale)
    yield settings.DARK_THEME.to(profile.traits.dark_theme)
    yield Owner(name=profile.name, phone=profile.phone, email=profile.email)
    yield Battery(level=life.rng.randint(55, 95))
    yield WorldClock(city=life.rng.choice(("London", "Tokyo", "Delhi", "Sydney")))
    for label, street in profile.places.items():
        yield Address(id=label, label=label, street=street)
    for person in profile.contacts:
        yield Contact(
            name=person.name,
            phone=person.phone,
            email=person.email,
            birthday=person.birthday,
            label=person.circle.capitalize(),
            starred=person is profile.contacts[0],
        )


@strand
def storage(life: Life) -> Iterator[Record]:
    content = phrases("everyday")
    for path in (*content["folders"], *FACTS["bill_folder"].options):
        yield Folder(path=str(path))
    files = content["files"]
    for moment, (path, text) in zip(
        life.moments(len(files), "15:00", spread=300), files, strict=True
    ):
        folder, _, name = path.rpartition("/")
        size = len(text) if name.endswith(".txt") else life.rng.randrange(200_000, 4_000_000)
        yield File(name=name, folder=folder, size=size, modified=moment, content=text)


@strand
def inbox(life: Life) -> Iterator[Record]:
    profile = life.profile
    letters = life.rng.sample(phrases("everyday")["mail"], 14)
    moments = life.moments(len(letters), "12:30", spread=240)
    for moment, (source, subject, body) in zip(moments, letters, strict=True):
        if source in ("work", "family", "friends"):
            person = life.rng.choice(profile.circle(source))
            name, address, body = person.name, person.email, f"{body}\n\n{person.first_name}"
        else:
            name, address = source, f"news@{source.replace(' ', '').lower()}.example"
        yield Mail(
            sender=address,
            sender_name=name,
            to=(profile.email,),
            subject=subject.format(project=profile.project),
            body=f"Hi {profile.first_name},\n\n{body.format(project=profile.project)}",
            time=moment,
            read=moment < moments[-3],
            starred=life.rng.random() < 0.15,
        )


@strand
def family(life: Life) -> Iterator[Event]:
    relatives = life.profile.circle("family")
    chats = life.rng.sample(phrases("everyday")["family_chats"], 4)
    for moment, (theirs, reply) in zip(life.moments(4, "18:00", spread=90), chats, strict=True):
        person = life.rng.choice(relatives)
        records = (
            received_text(person.phone, theirs, moment - timedelta(minutes=4)),
            sent_text(person.phone, reply, moment),
        )
        yield Event(
            moment, "Out", f"Answered a text from {person.name} ({person.relation}).", records
        )


@strand
def working_week(life: Life) -> Iterator[Record]:
    profile = life.profile
    monday = life.day(-life.today.weekday() - 56, "09:00")
    yield CalendarEvent(
        title=f"Planning: {profile.project}",
        start=monday,
        end=monday + timedelta(minutes=30),
        repeat="Every week",
        location=profile.workplace,
    )
    plans = life.rng.sample(phrases("everyday")["plans"], 3)
    plans.insert(2, life.rng.choice(phrases("everyday")["invitations"]))
    for days_ahead, (title, place) in zip((3, 6, 11, 17), plans, strict=True):
        start = life.day(days_ahead, life.rng.choice(("09:45", "10:45", "11:15")))
        organizer = life.rng.choice(profile.circle("friends")).name if days_ahead == 11 else ""
        yield CalendarEvent(
            title=title,
            start=start,
            end=start + timedelta(hours=1),
            location=place,
            organizer=organizer,
        )
