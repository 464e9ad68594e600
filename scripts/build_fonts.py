"""Rebuild ``knowu_env/ui/fonts`` from the unpacked upstream packages.

Usage: ``python scripts/build_fonts.py ROBOTO ICONS EMOJI CJK``, with the folders of the npm
packages ``@expo-google-fonts/roboto``, ``material-icons`` and ``@fontsource/noto-color-emoji``,
and Debian's ``NotoSansCJK-Regular.ttc``. Needs ``fonttools`` and ``brotli``.
"""

import shutil
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection, TTFont

OUT = Path(__file__).parent.parent / "knowu_env" / "ui" / "fonts"
SYMBOLS_AND_KANA = [*range(0x2000, 0x2700), *range(0x3000, 0x3100), *range(0xFF00, 0xFFF0)]
UNIFIED_IDEOGRAPHS = range(0x4E00, 0xA000)


def unpack(source: Path, name: str) -> None:
    font = TTFont(source)
    font.flavor = None
    if "SVG " in font:  # The painter draws the COLR table; SVG is a second, larger copy.
        del font["SVG "]
    font.save(OUT / name)


def subset_chinese(collection: Path) -> None:
    fonts = TTCollection(collection).fonts
    font = next(f for f in fonts if f["name"].getDebugName(1) == "Noto Sans CJK SC")
    subsetter = subset.Subsetter(subset.Options(layout_features=[], hinting=False))
    subsetter.populate(unicodes=[*SYMBOLS_AND_KANA, *UNIFIED_IDEOGRAPHS])
    subsetter.subset(font)
    font.save(OUT / "chinese.otf")


def main(roboto: Path, icons: Path, emoji: Path, cjk: Path) -> None:
    shutil.copy(roboto / "400Regular/Roboto_400Regular.ttf", OUT / "regular.ttf")
    shutil.copy(roboto / "500Medium/Roboto_500Medium.ttf", OUT / "medium.ttf")
    unpack(icons / "iconfont/material-icons.woff2", "icons-filled.ttf")
    unpack(icons / "iconfont/material-icons-outlined.woff2", "icons.otf")
    unpack(emoji / "files/noto-color-emoji-emoji-400-normal.woff2", "emoji.ttf")
    subset_chinese(cjk)
    shutil.copy(roboto / "LICENSE_FONT", OUT / "LICENSE-Roboto.txt")
    shutil.copy(icons / "LICENSE", OUT / "LICENSE-MaterialIcons.txt")
    shutil.copy(emoji / "LICENSE", OUT / "LICENSE-NotoColorEmoji.txt")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
