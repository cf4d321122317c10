"""The admin. It writes through the same functions as the API, so the same history and guards apply."""

from django.contrib import admin

from rulesref.library.admin import documents, entries, games, logs, questions, tokens
from rulesref.library.admin.aids import pages as aid_pages

__all__ = ["aid_pages", "documents", "entries", "games", "logs", "questions", "tokens"]

admin.site.site_header = admin.site.site_title = "rulesref"
admin.site.enable_nav_sidebar = False
admin.site.index_template = "admin/library/index.html"
admin.site.index_title = "Edit the library"
