"""Draws the plot for train_policy.py."""

from html import escape

LEFT, TOP, WIDTH, HEIGHT = 50, 34, 400, 200
COLOURS = ("#4355d6", "#c0302b")


def draw(curves: dict[str, dict[int, float]]) -> str:
    """An SVG of set success against training episodes."""
    longest = max(max(curve) for curve in curves.values())

    def at(count: float, share: float) -> tuple[float, float]:
        return round(LEFT + WIDTH * count / longest, 1), round(TOP + HEIGHT * (1 - share), 1)

    def label(x: float, y: float, text: str, anchor: str, colour: str = "#555") -> str:
        return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{colour}">{escape(text)}</text>'

    parts = ['<rect width="100%" height="100%" fill="#fff"/>']
    parts.append(label(LEFT, 20, "Set success on test personas", "start", "#000"))
    parts.append(label(LEFT + WIDTH / 2, TOP + HEIGHT + 36, "training episodes", "middle"))
    for share in (0, 0.25, 0.5, 0.75, 1):
        x, y = at(0, share)
        parts.append(f'<path d="M{x} {y}h{WIDTH}" stroke="#ddd"/>')
        parts.append(label(x - 6, y + 4, f"{share:.0%}", "end"))
    for (name, curve), colour in zip(curves.items(), COLOURS, strict=True):
        points = [at(*each) for each in curve.items()]
        line = " ".join(f"{x},{y}" for x, y in points)
        parts.append(f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="2"/>')
        parts.append(label(points[-1][0] + 8, points[-1][1] + 4, name, "start", colour))
    parts += [label(at(n, 0)[0], TOP + HEIGHT + 18, str(n), "middle") for n in curve]
    size = 'viewBox="0 0 560 280" width="560" font-family="sans-serif" font-size="12"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>\n' + "\n".join(parts) + "\n</svg>\n"
