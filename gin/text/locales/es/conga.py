"""Chinchón as Uruguay alone says it."""

from gin.text.locale import Templates

TEXT: Templates = {
    "layouts.intro": "Según cómo las bajes, los demás podrán acomodar unas cartas u otras. El botón Cortar usa la primera forma.",
    "pad.ask": "Puntos sueltos, después de acomodar",
    "lesson.title": {
        "layoffs": "Acomodar cartas",
    },
    "result.lays-off": {
        "you": "Acomodás {cards:each}.",
        "other": "{Name} acomoda {cards:each}.",
    },
    "option": {
        "layoffs": "Se puede acomodar en",
    },
    "option.changed": {
        "layoffs=any": "se acomoda en todo lo bajado",
        "layoffs=closer": "solo se acomoda en lo de quien corta",
        "layoffs=none": "sin acomodar cartas",
    },
    "reason": {
        "close-layoffs": "Al cortar tirando {other:the}, los demás podrían acomodar {outs:each}; tirando {card:the}, no.",
    },
    "help.title": {
        "layoffs": "Acomodar cartas",
    },
    "help.lay-off": {
        "any": "Si quien corta tiene alguna carta suelta, los demás pueden, por turno, acomodar sus cartas en cualquier juego ya bajado, y esas no cuentan. Quien corta no puede acomodar cartas. Las tuyas se colocan solas, como más te conviene.",
        "closer": "Si quien corta tiene alguna carta suelta, los demás pueden, por turno, acomodar sus cartas en los juegos que bajó, y esas no cuentan. Quien corta no puede acomodar cartas. Las tuyas se colocan solas, como más te conviene.",
        "none": "Con estas reglas nadie puede acomodar cartas en los juegos de otro.",
    },
    "lesson.step": {
        "layoffs-1": "Tras un corte, los demás pueden acomodar sus sueltas en lo que baja quien corta. Tu rival tomó {card:the}: no lo olvides.",
        "layoffs-3": "{Card:the} entra en su escalera, y ya no cuenta. La aplicación lo hace sola. Si se corta con las siete ligadas, no se puede acomodar nada.",
    },
}
