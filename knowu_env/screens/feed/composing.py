"""Writing a post."""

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
)
from knowu_env.screens.feed.cards import VISIBILITY_ICONS, photo_frame
from knowu_env.ui import (
    END,
    START,
    Avatar,
    Back,
    Box,
    Button,
    Chip,
    Editable,
    EmptyState,
    Expanded,
    Focus,
    IconButton,
    Into,
    ListTile,
    Row,
    Scaffold,
    Scroll,
    SearchBar,
    Set,
    Stack,
    Text,
    TopBar,
    Widget,
    Wrap,
)
from knowu_env.world.photos import photo_named
from knowu_env.world.records.contacts import matches
from knowu_env.world.records.feed import VISIBILITIES, Post, PostDraft
from knowu_env.world.records.files import IMAGES, File
from knowu_env.world.records.system import Owner

_LIMIT = 500


def receive_share(ctx: Context, shared: Shared) -> Widget:
    file = ctx.world.find(File, shared.file)
    if file and file.category != IMAGES:
        return Scaffold("New post", EmptyState("hide_image", "Only photos and text can be posted"))
    text = joined("\n", filter(None, (shared.title, shared.text)))
    return _form(ctx, Post(text=text, time=ctx.now, photo=file), None)


def compose_post(ctx: Context) -> Widget:
    draft = ctx.world.find(PostDraft, PostDraft.id)
    return _form(ctx, draft.post if draft else Post(text="", time=ctx.now), draft)


def _form(ctx: Context, begun: Post, draft: PostDraft | None) -> Widget:
    text = ctx.get("text", begun.text)
    post = Post(
        text=text.strip(),
        time=ctx.now,
        photo=photo_named(ctx.world, ctx.state["photo"]) if "photo" in ctx.state else begun.photo,
        visibility=ctx.get("visibility", begun.visibility),
        place=ctx.get("place", begun.place),
    )
    has_content, room = bool(post.text or post.photo), _LIMIT - len(say(post.text))
    forget = Remove(draft) if draft else ()
    keep = Item("Save draft", (Back(), Put(PostDraft(post=post))), "drafts")
    ask = Open(action_sheet, "Keep this post?", keep, Item("Discard", (Back(), forget), "delete"))
    leave = ask if has_content else (Back(), forget)
    publish = Back(), Put(post), forget, Snackbar("Posted")
    top = TopBar(
        "New post",
        Box(Button("Post", publish, enabled=has_content and room >= 0), padding=(12, 0)),
        leading=IconButton("close", "Close", leave, "on_surface"),
    )
    field = Editable("text", text, "What's new?", lines=12, min_height=72)
    rows = [_audience(ctx, post), field, _attached(post.photo) if post.photo else None]
    tools = Row(
        IconButton(
            "add_photo_alternate", "Add photo", Intent("pick_photo", Into("photo")), "primary"
        ),
        IconButton("add_location_alt", "Add place", (Open(pick_place), Focus("query")), "primary"),
        Expanded(
            Text(phrase("{room} left", room=room), "caption", "error" if room < 0 else "muted"),
            align=END,
        ),
    )
    body = Box(Scroll(rows, gap=12, padding=8), padding=(16, 0))
    return Scaffold(top, body, bottom=Box(tools, padding=(4, 0, 16, 0)), on_back=leave)


def _audience(ctx: Context, post: Post) -> Widget:
    options = {each: each for each in VISIBILITIES}
    pick = Open(choose, "Who can see it?", options, post.visibility, Into("visibility"))
    label = phrase("Visible to: {audience}", audience=post.visibility)
    chip = Chip(label, pick, icon=VISIBILITY_ICONS[post.visibility])
    place = Chip(post.place, (Open(pick_place), Focus("query")), icon="place")
    chips = Wrap([chip, place if post.place else None])
    return Row(Avatar(ctx.world.one(Owner).name, 40), Expanded(chips), gap=12)


def _attached(photo: File) -> Widget:
    drop = IconButton("close", "Remove photo", Set(photo=""), background="surface", size=36)
    return Stack(photo_frame(photo), Box(drop, padding=8), align=(END, START))


def pick_place(ctx: Context) -> Widget:
    def row(label: str, place: str, icon: str) -> Widget:
        return ListTile(label, leading=icon, on_tap=(Back(), Set(place=place)))

    query = ctx.get("query", "")
    found = [place for place in ctx.app.catalogue["places"] if matches(query, "", place)]
    rows = [row(place, place, "place") for place in found]
    if not (typed := query.strip()):
        rows.insert(0, row("No place", "", "location_off"))
    elif folded(typed) not in (folded(say(place)) for place in found):
        rows.append(row(phrase("Use “{name}”", name=typed), typed, "add_location_alt"))
    return Scaffold(SearchBar("query", query, "Search places"), Scroll(rows, key=query))
