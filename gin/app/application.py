"""The app: `send` it an intent, run its `jobs`, and ask for its `screen`."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from time import localtime, strftime
from typing import TYPE_CHECKING

from gin.app import intents
from gin.app.device import Device
from gin.app.intents import DialogIntent, Intent, TableIntent
from gin.app.navigation.history import OpenPlaces
from gin.app.notices import Notices, pause_panel
from gin.app.place import Job, Next, Place
from gin.app.profile.backlog import Backlog
from gin.app.profile.profile import Choices, Profile
from gin.app.screen import Display, Notice, Screen
from gin.app.table.base import TablePlace
from gin.app.table.describe import describe
from gin.app.table.narration import Narrator, reading
from gin.app.table.recorded import RecordedTable
from gin.app.table.solo import Solo
from gin.core.options import LOCAL_GAMES, GameName
from gin.core.thinking import Thought
from gin.games.registry import GAMES
from gin.games.seats import Person
from gin.saves.names import slot_for
from gin.saves.storage import StaleError, Staleness, Storage, TabStorage
from gin.saves.store import Store
from gin.text.catalogue import catalogue
from gin.text.locales import LANGUAGES, load_locale
from gin.text.messages import Dialect, Wording, say

if TYPE_CHECKING:
    from gin.saves.backups import Backup

_WHILE_PAUSED = (intents.Resume, intents.Export, intents.Follow, intents.Return, intents.CheckSaves)


class App:
    def __init__(self, storage: Storage, device: Device, language: str, game: str = "") -> None:
        """`game` is what the address asks for, if anything."""
        self._storage = TabStorage(storage, tab=device.random_bytes(8).hex())
        self._device, self._language = device, language
        self._notices, self._narrator = Notices(), Narrator()
        self._answers: list[Wording] = []  # To keys that change nothing on the screen.
        self._asked_to_persist = False
        self._exported: dict[str, str | None] = {}  # The unsaved changes that are in a file.
        self._paused: Staleness | None = None
        self._missed: intents.Follow | None = None  # A link that came during a pause.
        self._load(game.lower().replace("ó", "o"))
        asks = load_locale(language).asks_game or device.state.country in LOCAL_GAMES
        self._is_undecided = self.profile.is_new and not game and asks
        self._settle()

    def send(self, intent: Intent) -> None:
        if self._paused and not isinstance(intent, _WHILE_PAUSED):
            return
        try:
            following: Next = intent
            while isinstance(following, Intent):
                following = self._handle(following)
            if isinstance(following, Place):
                self._places.push(following)
            self._settle()
        except StaleError:
            self._paused = self._storage.staleness
            self._missed = intent if isinstance(intent, intents.Follow) else self._missed

    def jobs(self) -> list[Job]:
        """The thinking that the screen is waiting for. After each, look at the screen again."""
        if self._paused:
            return []
        table, dialog = self._places.table, self._places.dialog
        in_sight = dialog.jobs() if dialog else []
        jobs = [job for job in table.jobs() if not (job.idle and in_sight)] + in_sight
        if isinstance(table, Solo) and table.play.game.over and not (jobs or table.postscript()):
            jobs.append(Job((table, table.play.match.id), partial(self._suggest, table), idle=True))
        jobs = jobs or self._backlog.jobs()
        return [job._replace(work=partial(self._guarded, job.work)) for job in jobs]

    def screen(self) -> Screen:
        settings, dialog = self.profile.settings, self._places.dialog
        return Screen(
            language=self._language,
            settings=Display._make(getattr(settings, name) for name in Display._fields),
            table=describe(self._places.table, settings.memory_aid, self._device.state.is_wide),
            dialog=dialog.screen() if dialog and not self._paused else None,
            notice=None if self._paused else self._notice(),
            paused=pause_panel(self._paused) if self._paused else (),
            history=self._places.history,
        )

    @property
    def would_lose_work(self) -> bool:
        """If the page were left now."""
        return self._storage.at_risk not in ({}, self._exported)

    def announcements(self, screen: Screen) -> list[Wording]:
        """What a screen reader has yet to hear. A dialog silences the page, so the news waits."""
        if screen.dialog or screen.paused:
            return []
        table, answers, self._answers = self._places.table, self._answers, []
        play = table.play
        return (
            self._narrator.follow(screen.table, play.game, table.seating, play.attempts) + answers
        )

    def _handle(self, intent: Intent) -> Next:
        places, profile = self._places, self.profile
        match intent:
            case intents.SortBy(None) if places.table.seating.viewer is not None:
                places.table.handle(intent)
                self._answers.append(say("sort.by", places.table.order.sort))
            case TableIntent():
                return places.table.handle(intent)
            case intents.TypeCards() if places.dialog:
                return places.dialog.handle(replace(intent, language=self._language))
            case DialogIntent() if places.dialog:
                return places.dialog.handle(intent)
            case intents.ReadOut(topic):
                self._answers += reading(topic, places.table.play.game, places.table.seating)
            case intents.Open(place, details):
                places.open(f"{place}?{details}")
            case intents.Back(then):
                places.back()
                return then
            case intents.Follow(fragment):
                places.follow(fragment)
                if self._is_undecided and not fragment:
                    places.open("games")
                self._is_undecided = False
            case intents.Return(addresses):
                places.return_to(addresses)
            case intents.StartGame():
                self._start(intent)
            case intents.GoToGame(slot):
                places.go_to_game(slot)
            case intents.ChangeSettings(settings):
                profile.change_settings(settings)
            case intents.SetLanguage(language) if language in LANGUAGES:
                self._language = language
                profile.change_settings(replace(profile.settings, language=language))
            case intents.Export():
                self._export()
            case intents.Copy(wording):
                self._device.copy(self._in_words(wording))
            case intents.Share(wording, link):
                self._device.share(self._in_words(wording), link)
            case intents.ChooseFile():
                self._device.choose_file()
            case intents.ImportFile(data):
                from gin.app.backups import backup_of
                from gin.app.dialogs.importing import ImportDialog

                return ImportDialog(data, partial(backup_of, profile), self._restore)
            case intents.DismissNotice() if notice := self._notice():
                self._notices.dismiss(notice, profile)
            case intents.Update() if not self._storage.at_risk:
                self._device.reload()
            case intents.CheckSaves():
                self._paused = self._storage.staleness or self._paused
            case intents.Resume(abandon):
                self._resume(abandon)
        return None

    def _load(self, asked: str) -> None:
        self.profile = Profile(Store(self._storage), self._device.now, self._device.state.country)
        game = next((game for game in GAMES if game == asked), self.profile.settings.game)
        self._backlog = Backlog(self.profile, game, self._rate_hands)
        self._places = OpenPlaces(self.profile, self._device, self._backlog, game)
        self._paused = None

    def _reload_at(self, addresses: list[str]) -> None:
        """Begins again from what is saved, in the language saved if that has changed."""
        before = self.profile.settings.language
        self._load(self._places.game)
        saved = self.profile.settings.language
        if saved != before and saved in LANGUAGES:
            self._language = saved
        self._places.return_to(addresses)

    def _resume(self, abandon: bool) -> None:
        if self._device.state.outdated and not self._storage.at_risk:
            self._device.reload()
            return
        self._places.back_to(RecordedTable if abandon else TablePlace)
        self._reload_at([entry.address for entry in self._places.history])
        if abandon and isinstance(table := self._places.table, RecordedTable):
            table.start()
        if missed := self._missed:
            self._missed = None
            self._places.follow(missed.fragment)

    def _restore(self, backup: "Backup") -> None:
        """The dialog that asked for it stays open, over the imported game."""
        dialog = self._places.dialog
        self.profile.store.restore(backup)
        self._reload_at([])
        self._notices = Notices()
        if dialog:
            self._places.push(dialog)

    def _start(self, choice: intents.StartGame) -> None:
        people = sum(isinstance(player, Person) for player in choice.players)
        slot = slot_for(choice.rules.game, people)
        choices = Choices(choice.players, choice.rule_set, choice.rules)
        self._places.go_to_game(slot).start(choices)
        self.profile.remember(slot, choices)

    def _rate_hands(self, profile: Profile, game: GameName) -> Thought[None]:
        from gin.app.study.grader import rate_hands

        yield from rate_hands(profile, game)
        if self._places.home.postscript():  # The last hand may have given a mistake to try again.
            yield from self._suggest(self._places.home)

    def _suggest(self, table: Solo) -> Thought[None]:
        from gin.app.profile.study import today_on
        from gin.app.study.next_step import next_step

        yield
        if table.play.game.over:
            table.suggest(next_step(self.profile, table.play.match, today_on(self._device)))

    def _export(self) -> None:
        from gin.app.backups import backup_of
        from gin.saves.backups import write_backup

        name = strftime("gin-rummy-%Y-%m-%d.json", localtime(self._device.now()))
        self._device.save_file(name, write_backup(backup_of(self.profile)))
        self._exported = self._storage.at_risk

    def _in_words(self, wording: Wording) -> str:
        """As the dialog that asks for it would say it."""
        dialog = self.screen().dialog
        return catalogue(self._language, (dialog and dialog.dialect) or Dialect()).text(wording)

    def _notice(self) -> Notice | None:
        return self._notices.current(self.profile, self._device.state, self._places.table)

    def _settle(self) -> None:
        """What is due after any change, whoever made it."""
        if self._paused:
            return
        if self._places.table is not self._places.home:  # The step may be taken meanwhile.
            self._places.home.suggest(None)
        self._notices.raise_once(self.profile, self._device.state)
        self._notices.offer_lessons(self.profile, self._places)
        is_worth_keeping = self._places.table.play.game.hand.over or self.profile.has_written
        if is_worth_keeping and not self._asked_to_persist:
            self._asked_to_persist = True
            self._device.ask_to_persist()

    def _guarded(self, work: Callable[[], Thought[None]]) -> Thought[None]:
        try:
            yield from work()
            self._settle()
        except StaleError:
            self._paused = self._storage.staleness
