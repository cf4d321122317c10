"""The site's routes."""

from django.contrib import admin
from django.urls import include, path, re_path

from rulesref.web.views.admin_preview import preview

urlpatterns = [
    path("api/v1/", include("api.urls")),
    re_path(r"^admin/preview/(checklist|scorepad)/$", admin.site.admin_view(preview), name="admin-preview"),
    path("admin/", admin.site.urls),
    path("", include("rulesref.web.urls")),
]

handler400 = "api.errors.bad_request"
handler404 = "api.errors.not_found"
handler500 = "api.errors.server_error"
