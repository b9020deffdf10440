"""What opens over the table. Each module fills the one native dialog."""
