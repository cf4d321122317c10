"""The pages for API tokens."""

from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from rulesref.library.admin.base import ModelAdmin, page
from rulesref.library.models import Token
from rulesref.library.tokens import create_token
from rulesref.problems import RulesrefError


class TokenForm(forms.Form):
    name = forms.CharField(help_text="Who will use it. The history shows this name beside their edits.")


@admin.register(Token)
class TokenAdmin(ModelAdmin):
    list_display = ("name", "created", "revoked")
    list_display_links = None
    readonly_fields = ("name",)
    actions = ("revoke",)

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        form, secret = TokenForm(request.POST or None), None
        if form.is_valid():
            try:
                secret = create_token(form.cleaned_data["name"])
            except RulesrefError as error:
                form.add_error("name", str(error))
        return page(self, request, "token", "Add a token", form=form, secret=secret)

    @admin.action(description="Revoke the selected tokens", permissions=["change"])
    def revoke(self, request: HttpRequest, tokens: QuerySet[Token]) -> None:
        count = tokens.filter(revoked=None).update(revoked=timezone.now())
        self.message_user(request, f"Revoked {count}.")
