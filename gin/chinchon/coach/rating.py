"""The figures of Chinchón's rating. `gin-rummy chinchon bench rating` fits and checks them."""

from gin.chinchon.ai.expert.payoffs import POINTS_PER_WORTH
from gin.core.coach.rating import Scale

SCALE = Scale(
    levels={"beginner": 1210, "club": 1500, "expert": 1710},
    stake=POINTS_PER_WORTH,
    slope=900,
    dispersion=3,
    style=50,
    per_point=50,
    spread=14,
)
