"""The pieces that several of the screens show."""

from collections.abc import Sequence

from knowu_env.screens.food.parts import Amount
from knowu_env.ui import Box, Column, Divider, Expanded, Icon, ListTile, Picture, Row, Text, Widget
from knowu_env.world.formats import money
from knowu_env.world.goods import Product, products
from knowu_env.world.records.shop import Article


def ProductPicture(product: Product, size: float, width: float | None = None) -> Widget:
    return Picture(product.emoji, size, product.color, width)


def Rating(product: Product, app: str) -> Widget:
    words = Text(f"{product.rating(app)} • {product.sold(app):,} sold", "caption", "muted", lines=1)
    return Row(Icon("star", "primary", 14, filled=True), Expanded(words), gap=4)


def ProductSummary(product: Product, app: str) -> Widget:
    specs = " • ".join(map(str, product.specs.values()))
    return Column(
        Text(product.name, "label", lines=2),
        Text(specs, "caption", "muted") if specs else None,
        Text(money(product.price(app)), "subtitle", "primary"),
        Rating(product, app),
        gap=1,
    )


def counted(article: Article) -> str:
    return f"{article.quantity} × {article.product}"


def Receipt(articles: Sequence[Article], shipping: int) -> list[Widget]:
    subtotal = sum(article.total for article in articles)
    return [
        *map(_receipt_line, articles),
        Box(Divider(16), padding=(0, 6)),
        Amount("Subtotal", subtotal),
        Amount("Shipping", shipping),
        Amount("Total", subtotal + shipping, bold=True),
    ]


def _receipt_line(article: Article) -> Widget:
    picture = ProductPicture(products()[article.product], 40)
    return ListTile(
        counted(article), article.choices, leading=picture, trailing=money(article.total)
    )
