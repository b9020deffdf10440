"""A small line chart. Its caller gives the same facts in words."""

from collections.abc import Mapping, Sequence

from gin.app.blocks import Line
from gin.web.dom import Element, svg

_WIDTH, _HEIGHT, _LEAST_LEFT, _MARGIN = 400, 120, 46, 10
_LETTER = 7.5  # About the width of one.


def line_chart(
    lines: Sequence[Line], ticks: Mapping[float, str], cursor: float | None, band: Line
) -> Element:
    low, high, end = min(ticks), max(ticks), max(1, *(line[-1][0] for line in lines))
    left = max(_LEAST_LEFT, _MARGIN + _LETTER * max(map(len, ticks.values())))

    def x(time: float) -> float:
        return round(left + time * (_WIDTH - left - _MARGIN) / end, 1)

    def y(value: float) -> float:
        return round(_MARGIN + (high - value) * (_HEIGHT - 2 * _MARGIN) / (high - low), 1)

    def path(line: Line) -> str:
        return " ".join(f"{x(time)},{y(value)}" for time, value in line)

    chart = svg("svg.chart", viewBox=f"0 0 {_WIDTH} {_HEIGHT}", aria_hidden="true")
    if band:
        chart.append(svg("polygon", points=path(band)))
    labelled: list[float] = []
    named = (tick for tick in ticks.items() if tick[1])
    for value, label in sorted(named, key=lambda tick: tick[0] in (low, high)):
        chart.append(svg("line", x1=left, x2=_WIDTH - _MARGIN, y1=y(value), y2=y(value)))
        if all(abs(y(value) - other) > 14 for other in labelled):
            chart.append(svg("text", label, x=left - 6, y=y(value) + 4))
            labelled.append(y(value))
    if cursor is not None:
        chart.append(svg("line.cursor", x1=x(cursor), x2=x(cursor), y1=0, y2=_HEIGHT))
    for index, line in enumerate(lines):
        last = svg("circle", cx=x(line[-1][0]), cy=y(line[-1][1]), r=3.5)
        chart.append(svg(f"g.series-{index}", svg("polyline", points=path(line)), last))
    return chart


def swatch(index: int) -> Element:
    """A series' stroke, for a legend."""
    stroke = svg(f"g.series-{index}", svg("polyline", points="0,5 28,5"))
    return svg("svg.chart.swatch", stroke, viewBox="0 0 28 10", aria_hidden="true")
