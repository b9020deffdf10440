"""A small line chart. Its caller gives the same facts in words."""

from collections.abc import Mapping, Sequence

from gin.web.dom import Element, svg

_WIDTH, _HEIGHT, _LEFT, _MARGIN = 400, 130, 40, 10


def line_chart(values: Sequence[float], ticks: Mapping[int, str]) -> Element:
    """The ticks are labelled lines, and the outermost two set the scale."""
    low, high = min(ticks), max(ticks)

    def x(index: int) -> float:
        return round(_LEFT + index * (_WIDTH - _LEFT - _MARGIN) / max(1, len(values) - 1), 1)

    def y(value: float) -> float:
        return round(_MARGIN + (high - value) * (_HEIGHT - 2 * _MARGIN) / (high - low), 1)

    chart = svg("svg.chart", viewBox=f"0 0 {_WIDTH} {_HEIGHT}", aria_hidden="true")
    labelled: list[float] = []
    for value, label in sorted(ticks.items(), key=lambda tick: tick[0] in (low, high)):
        chart.append(svg("line", x1=_LEFT, x2=_WIDTH - _MARGIN, y1=y(value), y2=y(value)))
        if all(abs(y(value) - other) > 14 for other in labelled):
            chart.append(svg("text", label, x=_LEFT - 6, y=y(value) + 4))
            labelled.append(y(value))
    points = " ".join(f"{x(index)},{y(value)}" for index, value in enumerate(values))
    last = svg("circle", cx=x(len(values) - 1), cy=y(values[-1]), r=4)
    chart.append(svg("polyline", points=points), last)
    return chart
