"""What opens over a table. Each is imported when it is first asked for, to start sooner."""
