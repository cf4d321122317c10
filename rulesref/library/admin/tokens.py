"""The pages for API tokens and guest links."""

import re
from typing import Any
from urllib.parse import urlsplit

import segno
from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone

from rulesref.library.admin.base import DOUBLE_TAP, ModelAdmin, admin_url, page
from rulesref.library.models import Game, GuestLink, Token
from rulesref.library.tokens import MAX_NAME, create_guest_link, create_token
from rulesref.problems import RulesrefError

_OWN_MACHINE = re.compile(r"(?:.*\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|::1")
_ADDRESS = r"^https?://[\w.:\[\]-]{1,200}/?$"


class TokenForm(forms.Form):
    name = forms.CharField(help_text="Who will use it. The history shows this name beside their edits.")
    games = forms.ModelMultipleChoiceField(
        Game.objects.all(), required=False, label="Only for", help_text="Choose none for every game."
    )
    read_only = forms.BooleanField(required=False, label="It may only read")


class GuestLinkForm(forms.Form):
    game = forms.ModelChoiceField(Game.objects.all())
    name = forms.CharField(
        max_length=MAX_NAME, initial="Box lid", help_text="Where it will be, to know it by."
    )


class AddressForm(forms.Form):
    address = forms.RegexField(
        _ADDRESS, required=False, error_messages={"invalid": "Write it as http://192.168.1.20:8000."}
    )


class RevocableAdmin(ModelAdmin):
    actions = ("revoke",)

    @admin.action(description="Revoke the selected %(verbose_name_plural)s", permissions=["change"])
    def revoke(self, request: HttpRequest, tokens: QuerySet[Token]) -> None:
        count = tokens.filter(revoked=None).update(revoked=timezone.now())
        self.message_user(request, f"Revoked {count}.")

    @admin.display(description="Games")
    def for_games(self, token: Token) -> str:
        return "All" if token.games is None else ", ".join(token.games) or "None"


@admin.register(Token)
class TokenAdmin(RevocableAdmin):
    list_display = ("name", "for_games", "read_only", "created", "revoked")
    list_display_links = None
    readonly_fields = ("name",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Token]:
        return Token.objects.filter(guest_secret="")

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        form, secret = TokenForm(request.POST or None), None
        if form.is_valid():
            games = [game.slug for game in form.cleaned_data["games"]] or None
            try:
                name, read_only = form.cleaned_data["name"], form.cleaned_data["read_only"]
                secret = create_token(name, games=games, read_only=read_only)
            except RulesrefError as error:
                form.add_error("name", str(error))
        return page(self, request, "token", "Add a token", form=form, secret=secret)


@admin.register(GuestLink)
class GuestLinkAdmin(RevocableAdmin):
    list_display = ("name", "for_games", "created", "revoked")

    def get_queryset(self, request: HttpRequest) -> QuerySet[GuestLink]:
        return GuestLink.objects.exclude(guest_secret="")

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        form = GuestLinkForm(request.POST or None, initial=request.GET.dict())
        if form.is_valid():
            game, name = form.cleaned_data["game"].slug, form.cleaned_data["name"]
            recent = self.get_queryset(request).filter(created__gt=timezone.now() - DOUBLE_TAP, revoked=None)
            try:
                with transaction.atomic():
                    same = [link for link in recent if (link.name, link.games) == (name, [game])]
                    link = same[0] if same else create_guest_link(game, name)
                return redirect(admin_url("guestlink_change", link.id))
            except RulesrefError as error:
                form.add_error("name", str(error))
        return page(self, request, "token", "Add a guest link", form=form)

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        """The card to print, with its QR code."""
        if not self.has_view_or_change_permission(request):
            raise PermissionDenied
        if not (link := self.get_object(request, object_id)):
            raise Http404
        if request.method == "POST":
            if not self.has_change_permission(request):
                raise PermissionDenied
            self.revoke(request, Token.objects.filter(id=link.id))
            return redirect(admin_url("guestlink_changelist"))
        form = AddressForm(request.GET)
        address = (form.is_valid() and form.cleaned_data["address"]) or request.build_absolute_uri("/")
        url = address.rstrip("/") + reverse("web:guest", query={"key": link.guest_secret})
        return page(
            self,
            request,
            "guest_link",
            f"Guest link: {link.name}",
            link=link,
            game=Game.objects.filter(slug__in=link.games).first(),
            url=url,
            code=segno.make(url, error="m", micro=False).svg_data_uri(scale=8, light="white"),
            form=form,
            address=address,
            is_local=bool(_OWN_MACHINE.fullmatch(urlsplit(request.build_absolute_uri()).hostname or ""))
            and not form.cleaned_data.get("address"),
        )
