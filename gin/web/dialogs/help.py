from gin.app.help import Block, Picture, help_sections
from gin.app.statistics import rule_group
from gin.text.catalogue import Catalogue
from gin.web.cards import picture
from gin.web.dialogs.frame import Dialog
from gin.web.dom import Element, el


def _block(block: Block, words: Catalogue) -> Element:
    if isinstance(block, Picture):
        caption = el("figcaption.note", words.text(block.caption))
        return el("figure", picture(block.spots, words), caption)
    return el("p", words.text(block))


class HelpDialog(Dialog):
    name = "help"
    title = "button.help"

    def body(self, words: Catalogue) -> list[Element]:
        rules = self.session.game.rules
        content = [el("p.note", words("help.in-force", rules=words(f"rules.{rule_group(rules)}")))]
        for title, blocks in help_sections(rules):
            content += [el("h3", words.text(title)), *(_block(block, words) for block in blocks)]
        return content
