"""The coach's grades, under the names that scripts use."""

from gin.coach.advice import COACH

choices, grade = COACH.choices, COACH.grade
