"""The routes under /api/v1/."""

from api import judging, search
from api.reading import views as reading
from api.schema import views as schema

urlpatterns = [
    *search.urlpatterns,
    *reading.urlpatterns,
    *judging.urlpatterns,
    *schema.urlpatterns,
]
