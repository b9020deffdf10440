from gin.app.fan import spots_of
from gin.engine.melds import outs
from gin.engine.showdown import fitting
from gin.text.catalogue import Catalogue, say
from gin.web.cards import phrase, picture
from gin.web.dialogs.frame import Dialog
from gin.web.dom import Element, button, el


class LayoutsDialog(Dialog):
    """The ways to lay out a knock, when there is more than one."""

    name = "layouts"
    title = "layouts.title"

    def body(self, words: Catalogue) -> list[Element]:
        view = self.session.view
        content = [el("p.note", words("layouts.intro"))]
        for index, layout in enumerate(self.session.knock_layouts):
            nearest = outs(sum(layout.melds)) & (view.unseen | view.known)
            exposed = fitting(layout.melds, nearest)
            risk = say("layouts.open" if exposed else "layouts.closed", cards=exposed)
            label = words("layouts.knock", n=layout.deadwood)
            knock = button(
                ".button" if index else ".button.primary", "knock-as", label, value=index
            )
            choice = el("div.split", el("p.note", *phrase(risk, words)), knock)
            content.append(el("div.layout", picture(spots_of(layout), words), choice))
        return content

    def on_action(self, action: str, source: Element) -> bool:
        layout = self.session.knock_layouts[int(source.value)]
        self.session.play(self.session.knock_move._replace(melds=layout.melds))
        return True
