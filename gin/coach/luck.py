"""The coach's measure of luck, under the name that scripts use."""

from gin.coach.advice import COACH

luck = COACH.luck
