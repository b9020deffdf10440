"""Chinchón as Argentina alone says it."""

from gin.text.locale import Templates

TEXT: Templates = {
    "layouts.intro": "Según cómo las bajes, los demás podrán pegar unas cartas u otras. El botón Cortar usa la primera forma.",
    "pad.ask": "Puntos sueltos, después de pegar",
    "lesson.title": {
        "layoffs": "Pegar cartas",
    },
    "result.lays-off": {
        "you": "Pegás {cards:each}.",
        "other": "{Name} pega {cards:each}.",
    },
    "option": {
        "layoffs": "Se puede pegar en",
    },
    "option.changed": {
        "layoffs=any": "se pega en todo lo bajado",
        "layoffs=closer": "solo se pega en lo de quien corta",
        "layoffs=none": "sin pegar cartas",
    },
    "reason": {
        "close-layoffs": "Al cortar tirando {other:the}, los demás podrían pegar {outs:each}; tirando {card:the}, no.",
    },
    "help.title": {
        "layoffs": "Pegar cartas",
    },
    "help.lay-off": {
        "any": "Si quien corta tiene alguna carta suelta, los demás pueden, por turno, pegar sus cartas en cualquier juego ya bajado, y esas no cuentan. Quien corta no puede pegar cartas. Las tuyas se colocan solas, como más te conviene.",
        "closer": "Si quien corta tiene alguna carta suelta, los demás pueden, por turno, pegar sus cartas en los juegos que bajó, y esas no cuentan. Quien corta no puede pegar cartas. Las tuyas se colocan solas, como más te conviene.",
        "none": "Con estas reglas nadie puede pegar cartas en los juegos de otro.",
    },
    "lesson.step": {
        "layoffs-1": "Tras un corte, los demás pueden pegar sus sueltas en lo que baja quien corta. Tu rival tomó {card:the}: no lo olvides.",
        "layoffs-3": "{Card:the} entra en su escalera, y ya no cuenta. La aplicación lo hace sola. Si se corta con las siete ligadas, no se puede pegar nada.",
    },
}
