from dataclasses import replace
from functools import partial

from knowu_env.i18n import phrase, verbatim
from knowu_env.phone import (
    Context,
    Intent,
    Item,
    MenuButton,
    Open,
    Put,
    Remove,
    Shared,
    Snackbar,
    confirm,
)
from knowu_env.screens.mail import drafts, recipients
from knowu_env.screens.mail.parts import attachment, quotation
from knowu_env.ui import (
    FILL,
    Back,
    Box,
    Column,
    Dialog,
    DialogButton,
    Divider,
    Editable,
    Expanded,
    Focus,
    Handler,
    IconButton,
    Row,
    Scaffold,
    Scroll,
    Set,
    Text,
    TopBar,
    Touch,
    Widget,
)
from knowu_env.world.records.files import File
from knowu_env.world.records.mail import Mail, is_address

_RECIPIENT_LINES = 4
_BODY_LINES = 500


def compose_mail(ctx: Context, to: str = "", attachments: tuple[str, ...] = ()) -> Widget:
    draft = replace(drafts.blank(ctx), to=recipients.parse(to), attachments=attachments)
    return compose(ctx, draft)


def receive_share(ctx: Context, shared: Shared) -> Widget:
    names = (ctx.world.get(File, shared.file).name,) if shared.file else ()
    draft = replace(drafts.blank(ctx), subject=shared.title, body=shared.text, attachments=names)
    return compose(ctx, draft)


def edit_draft(ctx: Context, id: str) -> Widget:
    return compose(ctx, ctx.world.get(Mail, id))


def compose(ctx: Context, start: Mail) -> Widget:
    to, cc = (ctx.get(key, verbatim(", ".join(getattr(start, key)))) for key in ("to", "cc"))
    draft = replace(start, **{**ctx.state, "to": recipients.parse(to), "cc": recipients.parse(cc)})
    subject = Editable("subject", draft.subject, "Subject", on_enter=Focus("body"))
    room = 140 if draft.quoted else 480  # A tap on the blank below the text reaches it.
    body = Editable(
        "body", draft.body, "Body", hint="Compose email", lines=_BODY_LINES, min_height=room
    )
    rows = [
        _line(Text(draft.sender, lines=1), "From"),
        *_address_field(ctx, "To", to, then="cc"),
        *_address_field(ctx, "Cc", cc, then="subject"),
        _line(subject),
        *(_attached(draft, name) for name in draft.attachments),
        Box(body, padding=16),
        quotation(draft),
    ]
    leave = Back() if draft == start else _keep(ctx, draft)
    return Scaffold(_top_bar(ctx, draft, leave), Scroll(rows), on_back=leave)


def _top_bar(ctx: Context, draft: Mail, leave: Handler) -> Widget:
    pick = Intent("pick_file", partial(_attach, draft.attachments))
    discard = Back(), Remove(draft), Snackbar("Draft discarded")
    ask = Open(confirm, "Discard this draft?", "What you wrote will be lost.", "Discard", discard)
    return TopBar(
        "Compose",
        IconButton("attach_file", "Attach file", pick),
        IconButton("send", "Send", _send(ctx, draft), "primary"),
        MenuButton(Item("Save draft", _keep(ctx, draft)), Item("Discard", ask)),
        on_back=leave,
    )


def _keep(ctx: Context, draft: Mail) -> Handler:
    return Back(), Put(replace(draft, time=ctx.now)), Snackbar("Draft saved")


def _line(content: Widget, label: str = "") -> Widget:
    name = Box(Text(label, color="muted"), min_width=52) if label else None
    row = Box(Row(name, Expanded(content), gap=8), width=FILL, min_height=52, padding=(16, 8))
    focus = Focus(content.key) if isinstance(content, Editable) else None
    return Column(Touch(row, focus), Divider())


def _address_field(ctx: Context, label: str, value: str, then: str) -> list[Widget]:
    key = label.lower()
    field = Editable(key, value, label, hint="", lines=_RECIPIENT_LINES, on_enter=Focus(then))
    return [_line(field, label), *recipients.suggestions(ctx, key)]


def _attach(attached: tuple[str, ...], name: str) -> Handler:
    return () if name in attached else Set(attachments=(*attached, name))


def _attached(draft: Mail, name: str) -> Widget:
    rest = tuple(other for other in draft.attachments if other != name)
    return attachment(
        name, button=IconButton("close", phrase("Remove {name}", name=name), Set(attachments=rest))
    )


def _send(ctx: Context, draft: Mail) -> Handler:
    everyone = (*draft.to, *draft.cc)
    if not everyone:
        return Open(_refusal, "Add at least one recipient.")
    if wrong := next((entry for entry in everyone if not is_address(entry)), None):
        reason = phrase("“{address}” is not a valid email address.", address=verbatim(wrong))
        return Open(_refusal, reason)
    # A new record, so that the journal shows a mail being sent rather than a draft being edited.
    sent = replace(draft, id="", time=ctx.now, mailbox="Sent", outgoing=True, read=True)
    send = Back(), Remove(draft), Put(sent), Snackbar("Sent")
    if draft.subject.strip() or draft.body.strip() or draft.attachments:
        return send
    return Open(confirm, "Send an empty mail?", "It has no subject and no text.", "Send", send)


def _refusal(ctx: Context, reason: str) -> Widget:
    return Dialog("Can't send", [Text(reason, "detail", "muted", lines=6)], DialogButton("OK"))
