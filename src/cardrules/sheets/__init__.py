"""The score sheet that someone types during an evening. docs/editions.md describes the file."""
