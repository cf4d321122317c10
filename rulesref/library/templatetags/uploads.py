"""Lists a user's uploads on the admin's first page."""

from django import template
from django.contrib.auth.models import User

from rulesref.library.admin.uploads import uploads_of
from rulesref.library.models import Upload, UploadState

ENDED_UPLOADS = 3

register = template.Library()


@register.inclusion_tag("admin/library/_uploads.html")
def recent_uploads(user: User) -> dict[str, list[Upload]]:
    """All that are under way or wait for an answer, then the last few that ended."""
    uploads = uploads_of(user.get_username()).defer("outcome")
    unfinished = (UploadState.RUNNING, UploadState.ASKING)
    return {
        "uploads": [
            *uploads.filter(state__in=unfinished),
            *uploads.exclude(state__in=unfinished)[:ENDED_UPLOADS],
        ]
    }
