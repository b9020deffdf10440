"""Goes through the player's finished hands, each once, for the rating, leaks and puzzles."""

from collections import Counter
from dataclasses import replace

from gin.app.links import fragment
from gin.app.profile.ledger import Ledger
from gin.app.profile.profile import Profile
from gin.app.profile.standing import GAMES_KEPT, LEAK_GAMES
from gin.app.profile.study import study_of
from gin.app.study.mistakes import with_mistakes
from gin.core.coach.findings import idea_in
from gin.core.options import GameName
from gin.core.thinking import Thought
from gin.games.match import Match
from gin.games.seats import strongest
from gin.saves.documents import RawText, Signed
from gin.saves.names import NAMES
from gin.saves.study import Mistake, RatedGame, Study

_FURTHEST_BACK = 10  # Games. Older ones would take minutes, and leave the rating as it is.


def _next_game(ledger: Ledger, study: Study) -> tuple[Match, RatedGame, bool] | None:
    """The oldest with work left: how far it has been rated, and whether it has ended."""
    rated = {game.id: game for game in study.games}
    for summary in ledger.statistics.recent[-_FURTHEST_BACK:]:
        so_far = rated.get(summary.id, RatedGame(summary.id))
        if not so_far.ended and (past := ledger.past_match(summary.id)):
            return past, so_far, True
    match = ledger.matches[NAMES[ledger.game].solo]
    so_far = rated.get(match.id, RatedGame(match.id))
    is_due = not so_far.ended and so_far.hands < len(match.game.sheet.hands)
    return (match, so_far, False) if is_due else None


def _rate_next_hand(match: Match, so_far: RatedGame) -> Thought[tuple[RatedGame, list[Mistake]]]:
    kind, [me], hand = match.kind, match.people, match.game.hands[so_far.hands]
    yield from kind.study.load_coach()
    coach, write, scale = kind.coach, kind.notation.format, kind.study.SCALE
    stake, rival = coach.stake(hand.view(me)), strongest(match.players)
    assert rival
    level, rating = rival
    losses, leaks, mistakes = [], Counter(so_far.leaks), []
    for step, view, move in coach.choices(hand, me):
        if not match.is_unaided(so_far.hands, step):
            break
        decision = yield from coach.grade(view, move)
        losses.append(scale.loss_of(decision.cost, stake))
        if decision.grade == "good":
            continue
        advice = yield from coach.advise(view, played=move)
        if idea := idea_in(advice.reasons, kind.study.IDEA_OF):
            leaks[idea] += (cost := round(100 * decision.cost))
            link = fragment(hand.positions()[step], me, True, level)
            mistakes.append(Mistake(RawText(link), write(decision.played), idea, cost))
    # A level's strength is known only in a game for two.
    if len(match.players) == 2 and match.is_unaided(so_far.hands, len(hand.moves)):
        gain = scale.gain_of(coach.result(hand, me), (yield from coach.luck(hand, me)).total, stake)
        total = Signed(so_far.gain + round(100 * gain))
        so_far = replace(so_far, level=level, rating=rating, scored=so_far.scored + 1, gain=total)
    return replace(
        so_far,
        hands=so_far.hands + 1,
        decisions=so_far.decisions + len(losses),
        loss=so_far.loss + round(100 * sum(losses)),
        leaks=dict(leaks),
    ), mistakes


def _with_game(study: Study, game: RatedGame) -> Study:
    games = [*({each.id: each for each in study.games} | {game.id: game}).values()][-GAMES_KEPT:]
    leaking = [each for each in games if each.decisions][-LEAK_GAMES:]
    return replace(study, games=tuple(g if g in leaking else replace(g, leaks={}) for g in games))


def rate_hands(profile: Profile, name: GameName) -> Thought[None]:
    """It saves after each hand, so it may be dropped at any pause."""
    ledger, study = profile.ledger(name), study_of(profile, name)
    while due := _next_game(ledger, study.value):
        (match, game, has_ended), before, mistakes = due, study.value.games, list[Mistake]()
        if game.hands < len(match.game.sheet.hands):
            game, mistakes = yield from _rate_next_hand(match, game)
        game = replace(game, ended=has_ended and game.hands >= len(match.game.sheet.hands))
        if study.value.games == before:  # Or the statistics have been erased meanwhile.
            study.change(with_mistakes(_with_game(study.value, game), mistakes))
        yield
