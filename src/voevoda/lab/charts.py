"""A sweep as a picture: one bar for each cell, with a whisker for its interval."""

from html import escape

from voevoda.lab.positions import lab_of
from voevoda.locale import say, text
from voevoda.stats.estimates import Estimate
from voevoda.stats.figures import percent

ROW, BAR, LETTER, MARGIN, TOP = 26, 420, 8, 16, 64
INK, FAINT, FILL = "#1f2430", "#d5d9e0", "#5b8fd0"


def side_name(estimate: Estimate, side: str, lang: str) -> str:
    return lab_of(estimate.game).side_name(side, lang)


def svg(varied: list[str], side: str, cells: list[tuple[list[str], Estimate]], lang: str) -> str:
    first = cells[0][1]
    title = text("lab.chart_title", lang, side=side_name(first, side, lang), game=first.game, runs=first.runs)
    heading, labels = " · ".join(varied), [" · ".join(settings) for settings, _ in cells]
    left = 2 * MARGIN + LETTER * max(map(len, [heading, *labels]))
    bottom = TOP + ROW * len(cells)
    width, height = max(left + BAR + 4 * MARGIN, LETTER * len(title) + 3 * MARGIN), bottom + MARGIN
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
        f' role="img" font-family="sans-serif" font-size="13" fill="{INK}">',
        f'<title>{escape(title)}</title><rect width="100%" height="100%" fill="#fff"/>',
        f'<g font-weight="bold">{_text(MARGIN, 24, title, "start")}</g>',
        _text(left - MARGIN, TOP - 10, heading, "end"),
    ]
    for mark in (0, 0.25, 0.5, 0.75, 1):
        x, label = left + BAR * mark, say(percent(mark), lang)
        parts += [f'<path d="M{x} {TOP - 4}V{bottom}" stroke="{FAINT}"/>', _text(x, TOP - 10, label, "middle")]
    for row, (label, (_, estimate)) in enumerate(zip(labels, cells, strict=True)):
        y, share = TOP + ROW * row + ROW // 2, estimate.wins[side]
        low, high = (round(left + BAR * end, 1) for end in estimate.intervals[side])
        parts += [
            _text(left - MARGIN, y + 4, label, "end"),
            f'<rect x="{left}" y="{y - 9}" width="{BAR * share:.1f}" height="18" fill="{FILL}"/>',
            f'<path d="M{low} {y - 4}v8m0 -4H{high}m0 -4v8" stroke="{INK}" fill="none"/>',
            _text(high + 6, y + 4, say(percent(share), lang), "start"),
        ]
    return "\n".join([*parts, "</svg>\n"])


def _text(x: float, y: float, words: str, anchor: str) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{escape(words)}</text>'
