"""What every game stands on. It knows the rules of none."""
