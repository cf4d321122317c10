"""The routes under /api/v1/."""

from api import judging, search
from api.editing import urls as library
from api.schema import views as schema

urlpatterns = [
    *search.urlpatterns,
    *library.urlpatterns,
    *judging.urlpatterns,
    *schema.urlpatterns,
]
