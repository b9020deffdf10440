"""The commands under `gin-rummy chinchon`."""
