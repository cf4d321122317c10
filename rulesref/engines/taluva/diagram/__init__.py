"""The island as SVG."""
