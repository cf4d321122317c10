"""Page routes."""

from django.urls import path

from rulesref.turns import costly
from rulesref.web.views import changes, checklists, guests, printed, questions, reading, search, table

app_name = "web"
urlpatterns = [
    path("", search.search_page, name="search"),
    path("guest/", guests.guest, name="guest"),
    path("rules/<str:entry_id>/", reading.entry, name="entry"),
    path("rules/<str:entry_id>/page/", printed.printed_page, name="printed"),
    path("games/<str:slug>/", costly(reading.book), name="rulebook"),
    path("games/<str:slug>/changes/", costly(changes.changes_page), name="changes"),
    path("games/<str:slug>/checklists/<str:checklist_id>/", checklists.checklist, name="checklist"),
    path("games/<str:slug>/examples/<str:example_id>.svg", reading.figure, name="figure"),
    path("games/<str:slug>/questions/", questions.send, name="send_question"),
    path("games/<str:slug>/questions/<str:key>/", questions.question, name="question"),
    path("games/<str:slug>/referee/", table.table, {"name": "referee"}, name="referee"),
    path("games/<str:slug>/score/", table.table, {"name": "score"}, name="score"),
]
