"""Pictures of the printed page: the PDFs that imports keep, and their pages drawn with a passage marked."""
