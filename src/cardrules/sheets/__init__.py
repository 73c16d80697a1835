"""The score sheet that someone types during an evening. docs/score-sheet.md describes the file."""
