"""Checklists as data: their shape, their conditions, and the decision diagrams made of those."""
