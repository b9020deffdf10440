"""A small line chart. Its caller gives the same facts in words."""

from collections.abc import Mapping, Sequence

from gin.app.blocks import Line
from gin.web.dom import Element, svg

_WIDTH, _HEIGHT, _LEFT, _MARGIN = 400, 120, 46, 10


def line_chart(
    lines: Sequence[Line], ticks: Mapping[float, str], cursor: float | None = None
) -> Element:
    low, high, end = min(ticks), max(ticks), max(1, *(line[-1][0] for line in lines))

    def x(time: float) -> float:
        return round(_LEFT + time * (_WIDTH - _LEFT - _MARGIN) / end, 1)

    def y(value: float) -> float:
        return round(_MARGIN + (high - value) * (_HEIGHT - 2 * _MARGIN) / (high - low), 1)

    chart = svg("svg.chart", viewBox=f"0 0 {_WIDTH} {_HEIGHT}", aria_hidden="true")
    labelled: list[float] = []
    for value, label in sorted(ticks.items(), key=lambda tick: tick[0] in (low, high)):
        chart.append(svg("line", x1=_LEFT, x2=_WIDTH - _MARGIN, y1=y(value), y2=y(value)))
        if all(abs(y(value) - other) > 14 for other in labelled):
            chart.append(svg("text", label, x=_LEFT - 6, y=y(value) + 4))
            labelled.append(y(value))
    if cursor is not None:
        chart.append(svg("line.cursor", x1=x(cursor), x2=x(cursor), y1=0, y2=_HEIGHT))
    for index, line in enumerate(lines):
        points = " ".join(f"{x(time)},{y(value)}" for time, value in line)
        last = svg("circle", cx=x(line[-1][0]), cy=y(line[-1][1]), r=3.5)
        chart.append(svg(f"g.series-{index}", svg("polyline", points=points), last))
    return chart


def swatch(index: int) -> Element:
    """A series' stroke, for a legend."""
    stroke = svg(f"g.series-{index}", svg("polyline", points="0,5 28,5"))
    return svg("svg.chart.swatch", stroke, viewBox="0 0 28 10", aria_hidden="true")
