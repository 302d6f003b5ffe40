"""The room runtime that every game runs on. It knows no game: see docs/architecture.md."""
