"""All of a profile in one document, and the check of one that comes from a file."""

from dataclasses import replace

from gin.app.duels.book import challenges_of, check_duels
from gin.app.pad.book import check_pad, pad_of
from gin.app.profile.ledger import check_statistics, replay_in
from gin.app.profile.profile import Profile, check_settings
from gin.app.profile.study import check_daily, check_study, daily_of, study_of
from gin.core.thinking import Thought
from gin.games.match import record_of
from gin.games.registry import GAMES
from gin.saves.backups import Backup
from gin.saves.codec import encode
from gin.saves.faults import SaveError
from gin.saves.names import NAMES
from gin.saves.store import record_name, set_aside_entry
from gin.saves.study import Daily, Study


def backup_of(profile: Profile) -> Backup:
    """A tab that is paused can still make one."""
    ledgers = {game: profile.read_ledger(game) for game in GAMES}
    study = {game: own for game in GAMES if (own := study_of(profile, game).value) != Study()}
    daily = {game: days for game in GAMES if (days := daily_of(profile, game).value) != Daily()}
    pad, challenges = pad_of(profile).value, challenges_of(profile).value
    statistics = {game: ledger.statistics for game, ledger in ledgers.items()}
    tallies = {game: ledger.tallies for game, ledger in ledgers.items()}
    games = {s: record_of(m) for each in ledgers.values() for s, m in each.matches.items()}
    past = ((game, summary.id) for game in GAMES for summary in statistics[game].recent)
    records, aside = profile.store.archive(past)
    played = statistics, games, tuple(records), aside, tallies
    return Backup(profile.sound_settings(), *played, profile.now(), study, daily, pad, challenges)


def check_backup(backup: Backup) -> Thought[Backup]:
    """Holds a file to what storage is held to. A past game that fails is set aside, alone."""
    check_settings(backup.settings)
    for game, study in backup.study.items():
        check_study(game, study)
    for daily in backup.daily.values():
        check_daily(daily)
    check_pad(backup.pad)
    check_duels(backup.challenges)
    for game, statistics in backup.statistics.items():
        check_statistics(game, statistics)
    for slot, record in backup.games.items():
        replay_in(slot, record)
    records, aside = [], dict(backup.set_aside)
    for record in backup.records:
        yield
        try:
            replay_in(NAMES[record.game].solo, record)
            records.append(record)
        except SaveError:
            aside |= set_aside_entry(record_name(record), encode(record))
    return replace(backup, records=tuple(records), set_aside=aside)
