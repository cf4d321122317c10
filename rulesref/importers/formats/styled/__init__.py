"""What the formats with styled text share: spans, paragraphs, tables, footnotes and counters."""
