"""Life on the team chat, and the team's meetings."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from knowu_env.people.events import Event
from knowu_env.people.history.community_apps import CHAT
from knowu_env.people.history.life import WORKDAYS, Life, phrases, strand
from knowu_env.people.history.posts import PAST
from knowu_env.world import Record
from knowu_env.world.formats import clock
from knowu_env.world.records.calendar import CalendarEvent
from knowu_env.world.records.chat import ChatMessage, Member
from knowu_env.world.records.contacts import Contact

DAILY, ALERTS, WATCHBOT = "#daily", "#alerts", "Watchbot"
SIGNING_OFF, ON_IT = "Signing off for today.", "On it."


@strand
def direct_messages(life: Life) -> Iterator[Event]:
    """The first person at work is the lead. A peer gets another tone, as a foil."""
    lead, peer = life.profile.circle("work")[:2]
    updates = life.rng.sample(phrases("community")["updates"], 2 * PAST - 1)
    moments = life.moments(len(updates), "10:10", WORKDAYS, spread=40)
    chosen = iter(life.choices(moments[::2], "lead_greeting", "lead_closing"))
    other_tone = life.another("lead_greeting"), life.another("lead_closing")
    for turn, (moment, update) in enumerate(zip(moments, updates, strict=True)):
        to, shows = (peer, {}) if turn % 2 else (lead, next(chosen))
        greeting, closing = tuple(shows.values()) or other_tone
        words = f"{greeting} {to.first_name}, {update}. {closing}"
        message = ChatMessage(room=to.name, text=words, time=moment)
        yield Event(moment, life.profile.workplace, f"On {CHAT}: “{words}”", (message,), shows)


@strand
def team_meetings(life: Life) -> Iterator[Event]:
    moments = life.moments(PAST, "08:55", WORKDAYS)
    chosen = life.choices(moments, "team_meeting_time", "team_meeting_room")
    for moment, shows in zip(moments, chosen, strict=True):
        start = datetime.fromisoformat(f"{moment.date()} {shows['team_meeting_time']}")
        room, end = str(shows["team_meeting_room"]), start + timedelta(hours=1)
        meeting = CalendarEvent(title="Team meeting", start=start, end=end, location=room)
        text = f"Set up a team meeting at {clock(start)} in the {room}."
        yield Event(moment, life.profile.workplace, text, (meeting,), shows)


@strand
def end_of_day_post(life: Life) -> Iterator[Event]:
    acted = life.has("end_of_day_post")
    response = f"Posted in {DAILY}: “{SIGNING_OFF}”" if acted else "Posted nothing."
    for moment in life.moments(PAST, "17:20", WORKDAYS, spread=10):
        posted = (ChatMessage(room=DAILY, text=SIGNING_OFF, time=moment),) if acted else ()
        text, habit = f"Left for the day. {response}", ("end_of_day_post", acted)
        yield Event(moment, life.profile.workplace, text, posted, habit=habit)


@strand
def acknowledge_alert(life: Life) -> Iterator[Event]:
    acted, content = life.has("acknowledge_alert"), phrases("community")
    response = f"Replied “{ON_IT}”" if acted else "Left it to others."
    moments = life.moments(PAST, "15:35", WORKDAYS)
    for moment, system in zip(moments, content["systems"], strict=False):
        alert = from_watchbot(content["alert"].format(system=system), moment)
        author = "" if acted else life.profile.circle("work")[1].name
        reply = ChatMessage(room=ALERTS, author=author, text=ON_IT, time=moment, thread=alert.id)
        text, habit = f"{WATCHBOT} reported a server down. {response}", ("acknowledge_alert", acted)
        yield Event(moment, life.profile.workplace, text, (alert, reply), habit=habit)


def from_watchbot(text: str, moment: datetime) -> ChatMessage:
    return ChatMessage(id=f"alert {moment}", room=ALERTS, author=WATCHBOT, text=text, time=moment)


@strand
def save_newcomer(life: Life) -> Iterator[Event]:
    acted = life.has("save_newcomer")
    response = "Saved them as a contact." if acted else "Saved nothing."
    for turn, moment in enumerate(life.moments(PAST, "11:05", WORKDAYS)):
        member, hello = newcomer(turn, moment)
        saved: tuple[Record, ...] = (Contact(name=member.id, phone=member.phone, label="Work"),)
        text = f"{member.id}, new to the team, said hello on {CHAT}. {response}"
        records = (member, hello, *(saved if acted else ()))
        yield Event(moment, life.profile.workplace, text, records, habit=("save_newcomer", acted))


def newcomer(turn: int, moment: datetime) -> tuple[Member, ChatMessage]:
    content = phrases("community")
    name, number = content["newcomers"][turn], f"(650) 555-01{turn * 9 + 11}"
    words = content["introduction"].format(name=name, number=number)
    hello = ChatMessage(room=name, author=name, text=words, time=moment)
    return Member(id=name, title="New starter", phone=number), hello
