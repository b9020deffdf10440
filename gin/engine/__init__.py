"""The rules of gin rummy: frozen states, and the moves that lead from one to the next."""
