"""A room, a thread, and the field in which both are answered."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from knowu_env.i18n import folded, joined, phrase, say
from knowu_env.phone import Context, Intent, Open, Put, Remove
from knowu_env.screens.chat.directory import channel_details
from knowu_env.screens.chat.message import message_row
from knowu_env.screens.chat.rooms import face, is_channel, mark_read, members, messages, replies
from knowu_env.screens.sending import SendButton
from knowu_env.ui import (
    Back,
    Box,
    Button,
    Chip,
    ChipRow,
    Column,
    Composer,
    Divider,
    Editable,
    Expanded,
    Handler,
    IconButton,
    Into,
    Row,
    Scaffold,
    Scroll,
    Section,
    Set,
    Text,
    TopBar,
    Widget,
)
from knowu_env.ui.typeface import has_wide
from knowu_env.world import World
from knowu_env.world.formats import long_date, short_date
from knowu_env.world.records.chat import Channel, ChatDraft, ChatMessage


def room_view(ctx: Context, room: str) -> Widget:
    shown = [each for each in messages(ctx.world, room) if not each.thread]
    about = Open(channel_details, room) if is_channel(room) else Intent("chat_member", room)
    leave = _Leave(ctx, room, room)
    top = TopBar(room, IconButton("info", "Details", about), on_back=leave)
    # Keyed by the newest message, so that sending one scrolls down to it.
    body = Scroll(_history(ctx, room, shown), key=shown[0].id if shown else "", reverse=True)
    return Scaffold(top, body, bottom=_foot(ctx, room), bottom_color=None, on_back=leave)


def thread_view(ctx: Context, id: str) -> Widget:
    parent = ctx.world.get(ChatMessage, id)
    thread = replies(ctx.world, parent)
    rows = [
        Section(joined(" · ", (parent.room, short_date(parent.time)))),
        message_row(ctx, parent, in_thread=True),
        Divider(14),
        *(message_row(ctx, each, in_thread=True) for each in thread),
    ]
    leave = _Leave(ctx, parent.room, id)
    top = TopBar("Thread", on_back=leave)
    foot = _foot(ctx, parent.room, id)
    return Scaffold(top, Scroll(rows), bottom=foot, bottom_color=None, on_back=leave)


def _history(ctx: Context, room: str, shown: list[ChatMessage]) -> Iterator[Widget]:
    """From the bottom up, so each day's heading follows its messages."""
    for day, of_the_day in groupby(shown, lambda message: message.time.date()):
        yield from (message_row(ctx, message) for message in of_the_day)
        name = {0: "Today", 1: "Yesterday"}.get((ctx.now.date() - day).days) or long_date(day)
        heading = Row(Text(name, "caption", "muted", bold=True), Expanded(Divider()), gap=8)
        yield Box(heading, padding=(14, 10, 14, 2))
    start = phrase("This is the start of your conversation with {name}.", name=room)
    if channel := ctx.world.find(Channel, room):
        start = phrase("This is the start of {room}. {topic}", room=room, topic=channel.topic)
    words = Text(start, "detail", "muted")
    yield Box(Column(face(ctx.world, room, 56), words, gap=12), padding=14)


def _typed(ctx: Context, draft_id: str) -> str:
    draft = ctx.world.find(ChatDraft, draft_id)
    return ctx.get("text", draft.text if draft else "")


def _KeepDraft(draft_id: str, text: str) -> Handler:
    draft = ChatDraft(id=draft_id, text=text)
    return Put(draft) if text.strip() else Remove(draft)


def _Leave(ctx: Context, room: str, draft_id: str) -> Handler:
    return _KeepDraft(draft_id, _typed(ctx, draft_id)), mark_read(ctx.world, room), Back()


def _foot(ctx: Context, room: str, thread: str = "") -> Widget:
    channel = ctx.world.find(Channel, room)
    if channel and not channel.joined:
        join = Button("Join channel", Put(replace(channel, joined=True)), wide=True)
        return Box(join, padding=(16, 8))
    text, attachment = _typed(ctx, thread or room), ctx.get("attachment", "")
    message = ChatMessage(
        room=room, text=text.strip(), time=ctx.now, thread=thread, attachment=attachment
    )
    ready = bool(message.text or attachment)
    send = SendButton(
        "Send", (Put(message), _KeepDraft(thread or room, ""), Set(text="", attachment="")), ready
    )
    field = Editable("text", text, "Reply" if thread else "Message", lines=4)
    attach = IconButton(
        "attach_file", "Attach file", Intent("pick_file", Into("attachment")), size=40
    )
    attached = Chip(attachment, Set(attachment=""), icon="close")
    return Column(
        Box(attached, padding=(12, 4)) if attachment else None,
        _completions(ctx.world, text),
        Composer(field, Row(attach, send)),
    )


def _completions(world: World, text: str) -> Widget | None:
    """The people whom a mention that is being typed could mean."""
    before, at, begun = say(text).rpartition("@")
    if not at or (before[-1:].strip() and not has_wide(before[-1:])):
        return None
    shown = (say(each.id) for each in members(world))
    names = [name for name in shown if folded(name).startswith(folded(begun))]
    chips = [Chip(f"@{name}", Set(text=f"{before}@{name} ")) for name in names]
    return ChipRow(chips) if chips else None
