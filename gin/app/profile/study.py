"""The documents that study writes to. None leads to a real game."""

from datetime import date
from functools import partial
from time import localtime

from gin.app.device import Device
from gin.app.profile.profile import Profile
from gin.app.profile.standing import even_match
from gin.core.options import GameName
from gin.games.registry import kind_named
from gin.games.seats import Computer
from gin.saves.faults import SaveError
from gin.saves.names import NAMES
from gin.saves.store import Saved
from gin.saves.study import Daily, Study


def today_on(device: Device) -> date:
    return date(*localtime(device.now())[:3])


def check_study(game: GameName, study: Study) -> None:
    ideas = {mistake.idea for mistake in study.mistakes}.union(
        *(rated.leaks for rated in study.games)
    )
    kind = kind_named(game)
    if not ideas <= set(kind.study.IDEA_OF.values() if "rating" in kind.offers else ()):
        raise SaveError("unknown", path="study.idea")


def check_daily(daily: Daily) -> None:
    days = (f"{month}-{result.day:02}" for month, each in daily.months.items() for result in each)
    for day in (*days, *daily.hands):
        try:
            date.fromisoformat(day)
        except ValueError:
            raise SaveError("value", path=f"daily.{day[:20]}") from None


def study_of(profile: Profile, game: GameName) -> Saved[Study]:
    return profile.saved(NAMES[game].study, Study, partial(check_study, game))


def even_match_for(profile: Profile, game: GameName) -> Computer:
    return even_match(study_of(profile, game).value, kind_named(game).study.SCALE)


def daily_of(profile: Profile, game: GameName) -> Saved[Daily]:
    return profile.saved(NAMES[game].daily, Daily, check_daily)
