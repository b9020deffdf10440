"""Costs and reasons, from Expert's forecasts."""
