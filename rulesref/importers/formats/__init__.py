"""The readers of Markdown, plain text, web pages, Word documents, sheets and trees."""
