"""The list of lessons. None is locked."""

from gin.app.blocks import Button, Group, Text
from gin.app.intents import GoToGame, Open
from gin.app.navigation.places import Request
from gin.app.place import Dialog
from gin.app.profile.study import study_of
from gin.app.screen import DialogScreen
from gin.games.registry import kind_named
from gin.saves.names import NAMES
from gin.text.messages import say


class LessonsDialog(Dialog):
    name = "lessons"

    def __init__(self, request: Request) -> None:
        self._game, self._study = request.game, study_of(request.profile, request.game)
        self._dialect = request.dialect

    def screen(self) -> DialogScreen:
        done, part = self._study.value.lessons, kind_named(self._game).lessons
        items = [
            Button(
                "lesson",
                say("lesson.title", name),
                Open("lesson", name),
                "item",
                value=name,
                mark="done" if name in done else None,
                about=say("lesson.done") if name in done else say("lesson.about", name),
            )
            for name in part.LESSONS
        ]
        can_play, left = set(part.BASICS) <= set(done), [n for n in part.LESSONS if n not in done]
        play = Button("play", say("lesson.play"), GoToGame(NAMES[self._game].solo))
        footer = [play] if can_play else []
        for name in left[:1]:
            label = say("lesson.begin", "next" if done else "first")
            footer.append(Button("next-lesson", label, Open("lesson", name), "primary"))
        intro = say("lesson.intro", "all" if not left else "ready" if can_play else "new")
        if "reading" in kind_named(self._game).offers:
            title, about = say("reading.title"), say("reading.about")
            items.append(Button("reading", title, Open("reading"), "item", icon="eye", about=about))
        body = [Text(intro, "note"), Group("plain", items, id="lessons")]
        return DialogScreen(
            self.name, say("menu.place", "lessons"), body, footer, dialect=self._dialect
        )
