"""Words, stems and word lists, alike for entries and questions."""
