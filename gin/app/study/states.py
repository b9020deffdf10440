"""What the menu's tiles say of themselves."""

from gin.app.navigation.places import Request
from gin.app.profile.standing import rating_after
from gin.app.profile.study import daily_of, study_of, today_on
from gin.app.study.daily import result_on
from gin.app.study.mistakes import day_number, due
from gin.games.registry import kind_named
from gin.text.messages import Message, say


def daily(request: Request) -> Message | None:
    days, today = daily_of(request.profile, request.game).value, today_on(request.device)
    if result_on(days, today):
        return say("menu.state", "done")
    return say("menu.state", "begun") if today.isoformat() in days.hands else None


def puzzles(request: Request) -> Message | None:
    study, today = study_of(request.profile, request.game).value, today_on(request.device)
    count = len(due(study, request.game, day_number(today)))
    return say("menu.state", "due", n=count) if count else None


def lessons(request: Request) -> Message | None:
    every = kind_named(request.game).lessons.LESSONS
    done = set(every) & set(study_of(request.profile, request.game).value.lessons)
    return say("menu.state", "lessons", n=len(done), total=len(every)) if done else None


def rating(request: Request) -> Message | None:
    kind, games = kind_named(request.game), study_of(request.profile, request.game).value.games
    rated = rating_after(games, kind.study.SCALE) if "rating" in kind.offers else None
    return say("menu.state", "rating", n=rated.value) if rated else None
