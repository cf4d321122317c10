"""The routes of the library, for reading and for writing."""

from api.editing import editions, entries, games

urlpatterns = [*entries.urlpatterns, *games.urlpatterns, *editions.urlpatterns]
