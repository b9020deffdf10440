"""The list of lessons. None is locked."""

from gin.app.blocks import Button, Group, Text
from gin.app.intents import GoToGame, Open
from gin.app.places import Dialog
from gin.app.screen import DialogScreen
from gin.app.study.lessons import BASICS, LESSONS
from gin.saves.store import Kept
from gin.saves.study import Study
from gin.text.messages import Dialect, say


class LessonsDialog(Dialog):
    name = fragment = "lessons"

    def __init__(self, study: Kept[Study]) -> None:
        self._study = study

    def screen(self) -> DialogScreen:
        done = self._study.value.lessons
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
            for name in LESSONS
        ]
        can_play, left = set(BASICS) <= set(done), [name for name in LESSONS if name not in done]
        footer = [Button("play", say("lesson.play"), GoToGame("gin"))] * can_play
        for name in left[:1]:
            label = say("lesson.begin", "next" if done else "first")
            footer.append(Button("next-lesson", label, Open("lesson", name), "primary"))
        intro = say("lesson.intro", "all" if not left else "ready" if can_play else "new")
        body = [Text(intro, "note"), Group("plain", items, id="lessons")]
        return DialogScreen(
            self.name, say("menu.place", "lessons"), body, footer, dialect=Dialect()
        )
