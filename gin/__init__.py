"""Gin rummy: a page, a command line and a small Python API.

Scripts may import `gin.engine`, `gin.ai.levels` and `gin.coach`: see docs/api.md. The other
modules may change in any release.
"""

__version__ = "1.2.0"
