"""One post, with its comments."""

from knowu_env.i18n import phrase_in
from knowu_env.phone import Context, Open, Put, Snackbar
from knowu_env.screens.feed.cards import avatar_link, comments, name_of, post_card, post_options
from knowu_env.screens.sending import SendButton
from knowu_env.ui import (
    START,
    Box,
    Column,
    Composer,
    Divider,
    Editable,
    Expanded,
    Focus,
    Row,
    Scaffold,
    Scroll,
    Section,
    Set,
    Text,
    Touch,
    Widget,
)
from knowu_env.world.formats import count, recency
from knowu_env.world.records.feed import Post


def view_post(ctx: Context, id: str) -> Widget:
    post, text = ctx.world.get(Post, id), ctx.get("comment", "")
    said = comments(ctx.world, post)
    rows = [
        post_card(ctx, post, opened=True),
        Divider(),
        Section(count(len(said), "comment") if said else "No comments yet"),
        *(_comment(ctx, each) for each in said),
    ]
    comment = Post(text=text.strip(), time=ctx.now, parent=id, visibility=post.visibility)
    send = SendButton(
        "Send comment",
        (Put(comment), Set(comment=""), Focus(None), Snackbar("Comment posted")),
        bool(comment.text),
    )
    foot = Composer(Editable("comment", text, "Add a comment", lines=4), send)
    return Scaffold(phrase_in("noun", "Post"), Scroll(rows), bottom=foot, bottom_color=None)


def _comment(ctx: Context, comment: Post) -> Widget:
    heading = Row(
        Expanded(Text(name_of(ctx.world, comment.author), "label", lines=1), hug=True),
        Text(recency(comment.time, ctx.now), "caption", "muted"),
        gap=8,
    )
    bubble = Box(
        Column(heading, Text(comment.text, "detail")),
        padding=(14, 8),
        color="surface_container",
        radius=16,
    )
    options = Open(post_options, comment.id)
    row = Row(
        avatar_link(ctx, comment.author, 32),
        Expanded(Touch(bubble, options, on_long_press=options)),
        gap=10,
        align=START,
    )
    return Box(row, padding=(16, 4))
