"""What search tells the rest of the process."""

from django.dispatch import Signal

embedding_question = Signal()
"""Sent just before the model embeds a question, which it does without holding the GIL."""
