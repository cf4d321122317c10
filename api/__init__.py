"""The HTTP surface: views, serializers, filters and errors."""
