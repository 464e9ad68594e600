"""The drafts that composing starts from."""

from collections.abc import Iterable
from dataclasses import replace

from knowu_env.phone import Context
from knowu_env.world.formats import clock, short_date
from knowu_env.world.records.mail import Mail
from knowu_env.world.records.system import Owner


def blank(ctx: Context) -> Mail:
    owner = ctx.world.one(Owner)
    return Mail(
        sender=owner.email,
        sender_name=owner.name,
        to=(),
        subject="",
        body="",
        time=ctx.now,
        mailbox="Drafts",
    )


def reply(ctx: Context, mail: Mail) -> Mail:
    """Answering one's own mail writes to its recipients again."""
    return replace(_quoting(ctx, mail, "Re:"), to=mail.to if mail.outgoing else (mail.sender,))


def reply_all(ctx: Context, mail: Mail) -> Mail:
    draft = reply(ctx, mail)
    to = (*draft.to, *_without(mail.to, draft.sender, *draft.to))
    return replace(draft, to=to, cc=_without(mail.cc, draft.sender, *to))


def forward(ctx: Context, mail: Mail) -> Mail:
    return replace(_quoting(ctx, mail, "Fwd:"), attachments=mail.attachments)


def _without(addresses: Iterable[str], *unwanted: str) -> tuple[str, ...]:
    known = {address.lower() for address in unwanted}
    return tuple(address for address in addresses if address.lower() not in known)


def _quoting(ctx: Context, mail: Mail, prefix: str) -> Mail:
    prefixed = mail.subject.lower().startswith(prefix.lower())
    subject = mail.subject if prefixed else f"{prefix} {mail.subject}".strip()
    when = f"{short_date(mail.time)} at {clock(mail.time)}"
    heading = f"On {when}, {mail.sender_name} <{mail.sender}> wrote:"
    quoted = "\n\n".join(filter(None, (heading, mail.body, mail.quoted)))
    return replace(blank(ctx), subject=subject, original=mail.id, quoted=quoted)
