"""The readers of Markdown, plain text, sheets and trees."""
