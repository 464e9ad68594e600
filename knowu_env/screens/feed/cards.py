"""A post as a list shows it, and what can be done to it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from knowu_env.i18n import folded, joined, phrase, say
from knowu_env.phone import (
    Context,
    Intent,
    Item,
    Open,
    Put,
    Remove,
    Shared,
    Snackbar,
    action_sheet,
    choose,
    confirm,
    share_sheet,
)
from knowu_env.screens.pictures import picture
from knowu_env.ui import (
    FAB_CLEARANCE,
    Avatar,
    Box,
    Column,
    Divider,
    EmptyState,
    Expanded,
    Focus,
    Gap,
    Handler,
    Icon,
    IconButton,
    Row,
    Text,
    Touch,
    Widget,
)
from knowu_env.world import World
from knowu_env.world.formats import month_day, recency, with_time
from knowu_env.world.records.feed import VISIBILITIES, Account, Mark, MarkKind, Post
from knowu_env.world.records.files import File
from knowu_env.world.records.system import Owner

VISIBILITY_ICONS = dict(zip(VISIBILITIES, ("public", "group", "star", "lock"), strict=True))


def posts(world: World) -> list[Post]:
    """Newest first, without the comments."""
    found = [post for post in world.all(Post) if not post.parent]
    return sorted(found, key=lambda post: post.time)[::-1]


def comments(world: World, post: Post) -> list[Post]:
    return [each for each in world.all(Post) if each.parent == post.id]


def mark_on(world: World, post: Post, kind: MarkKind) -> Mark | None:
    return next(
        (mark for mark in world.all(Mark) if (mark.post, mark.kind) == (post.id, kind)), None
    )


def name_of(world: World, author: str) -> str:
    return author or world.one(Owner).name


def handle(name: str) -> str:
    return "@" + re.sub(r"\W", "", folded(say(name)))


def post_list(ctx: Context, shown: Sequence[Post], otherwise: str) -> Iterator[Widget]:
    for post in shown:
        yield Column(post_card(ctx, post), Divider())
    yield Gap(FAB_CLEARANCE) if shown else EmptyState("dynamic_feed", otherwise)


def post_card(ctx: Context, post: Post, opened: bool = False) -> Widget:
    content = Column(
        _byline(ctx, post, opened),
        Box(Text(post.text, lines=None if opened else 8), padding=(16, 0)) if post.text else None,
        Box(photo_frame(post.photo), padding=(16, 4, 16, 0)) if post.photo else None,
        _place(post.place) if post.place else None,
        _buttons(ctx, post, opened),
        gap=4,
    )
    return Touch(content, None if opened else Intent("view_post", post.id))


def photo_frame(photo: File) -> Widget:
    return picture(photo, height=180, radius=16)


def _byline(ctx: Context, post: Post, opened: bool) -> Widget:
    name = name_of(ctx.world, post.author)
    when = with_time(month_day(post.time), post.time) if opened else recency(post.time, ctx.now)
    facts = Row(
        Icon(VISIBILITY_ICONS[post.visibility], size=14),
        Expanded(Text(joined(" · ", (post.visibility, when)), "caption", "muted", lines=1)),
        gap=4,
    )
    row = Row(
        avatar_link(ctx, post.author, 40),
        Expanded(Column(Text(name, "subtitle", lines=1), facts)),
        IconButton("more_horiz", "Post options", Open(post_options, post.id), size=40),
        gap=12,
    )
    return Box(row, padding=(16, 12, 8, 2))


def avatar_link(ctx: Context, author: str, size: float) -> Widget:
    name = name_of(ctx.world, author)
    return Touch(
        Avatar(name, size),
        Intent("view_account", author),
        description=phrase("Profile of {name}", name=name),
    )


def _place(place: str) -> Widget:
    row = Row(
        Icon("place", "primary", 16),
        Expanded(Text(place, "detail", "primary", lines=1), hug=True),
        gap=4,
    )
    return Box(Touch(row, Intent("view_place", place)), padding=(16, 2))


def _buttons(ctx: Context, post: Post, opened: bool) -> Widget:
    def button(
        icon: str, name: str, number: int, on_tap: Handler, on: bool | None = None
    ) -> Widget:
        color = "primary" if on else "muted"
        tally = Text(str(number), "detail", color) if number else None
        face = Box(
            Row(Icon(icon, color, 20, bool(on)), tally, gap=4), min_height=44, padding=(10, 0)
        )
        return Touch(face, on_tap, description=name, role="Button", checked=on)

    def toggle(icon: str, kind: MarkKind, others: int = 0) -> Widget:
        mark = mark_on(ctx.world, post, kind)
        flip = Remove(mark) if mark else Put(Mark(post=post.id, kind=kind))
        number = 0 if kind == "bookmark" else others + bool(mark)
        return button(
            icon if mark else _OUTLINES.get(icon, icon), _MARKS[kind], number, flip, bool(mark)
        )

    answer = () if opened else Intent("view_post", post.id), Focus("comment")
    shared = Shared(phrase("{text} {link}", text=post.text, link=post.link).strip())
    row = Row(
        toggle("favorite", "like", post.likes),
        button("chat_bubble_outline", "Comment", len(comments(ctx.world, post)), answer),
        toggle("repeat", "repost") if post.visibility == "Public" else None,
        Expanded(),
        toggle("bookmark", "bookmark"),
        button("share", "Share", 0, Open(share_sheet, shared)),
    )
    return Box(row, padding=(6, 0))


_MARKS = {"like": "Like", "repost": "Repost", "bookmark": "Bookmark"}
_OUTLINES = {"favorite": "favorite_border", "bookmark": "bookmark_border"}


def follow_item(account: Account) -> Item:
    flip = Put(replace(account, followed=not account.followed))
    return Item("Unfollow" if account.followed else "Follow", flip, "person_add")


def mute_item(account: Account) -> Item:
    verb = "Unmute" if account.muted else "Mute"
    news = phrase("Unmuted {name}") if account.muted else phrase("Muted {name}")
    flip = Put(replace(account, muted=not account.muted))
    return Item(
        verb, (flip, Snackbar(news.format(name=account.id), "Undo", Put(account))), "volume_off"
    )


def post_options(ctx: Context, id: str) -> Widget:
    post = ctx.world.get(Post, id)
    if post.author:
        account = ctx.world.get(Account, post.author)
        report = Put(Mark(post=id, kind="report")), Snackbar("Reported")
        ask = Open(confirm, "Report this?", "Moderators will look at it.", "Report", report)
        flag = None if mark_on(ctx.world, post, "report") else Item("Report", ask, "flag")
        return action_sheet(ctx, post.author, follow_item(account), mute_item(account), flag)
    options = {each: each for each in VISIBILITIES}
    audience = Open(choose, "Who can see it?", options, post.visibility, partial(_ShowTo, post))
    ask = Open(confirm, "Delete this?", "This can't be undone.", "Delete", Remove(post))
    change = None if post.parent else Item("Change visibility", audience, "visibility")
    return action_sheet(ctx, "", change, Item("Delete", ask, "delete"))


def _ShowTo(post: Post, visibility: str) -> Handler:
    return Put(replace(post, visibility=visibility))
