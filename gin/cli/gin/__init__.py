"""Gin's commands."""
