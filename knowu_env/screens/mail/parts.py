"""Pieces of a mail that look the same when reading and when writing it."""

from knowu_env.ui import Box, Card, Column, Divider, Expanded, Gap, Handler, Icon, Row, Text, Widget
from knowu_env.world.records.mail import Mail


def attachment(name: str, on_tap: Handler | None = None, button: Widget | None = None) -> Widget:
    row = Row(
        Icon("description", "primary"), Expanded(Text(name, "label", lines=2)), button, gap=12
    )
    return Card(Box(row, min_height=48), on_tap, padding=(16, 4, 4, 4))


def quotation(mail: Mail) -> Widget | None:
    if not mail.quoted:
        return None
    return Column(Gap(8), Divider(16), Box(Text(mail.quoted, "detail", "muted"), padding=16))
