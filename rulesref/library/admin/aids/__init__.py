"""The admin's forms and pages for checklists and scorepads."""
