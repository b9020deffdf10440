"""The figures of Chinchón's rating. `gin-rummy chinchon bench rating` fits and checks them."""

from gin.chinchon.ai.expert.payoffs import POINTS_PER_WORTH
from gin.core.coach.rating import Scale

SCALE = Scale(
    levels={"beginner": 1200, "club": 1500, "expert": 1720},
    stake=POINTS_PER_WORTH,
    slope=1130,
    dispersion=3,
    style=85,
    per_point=56,
    spread=13.1,
)
