"""The figures of gin's rating. `gin-rummy bench rating` fits them, and checks them."""

from gin.core.coach.rating import Scale

SCALE = Scale(
    levels={"beginner": 1260, "casual": 1370, "club": 1500, "expert": 1630},
    stake=35,
    slope=500,
    dispersion=4.5,
    style=42,
    per_point=28.3,
    spread=21.5,
)
