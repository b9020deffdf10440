"""The whole product without a browser: intents in, screens out."""
