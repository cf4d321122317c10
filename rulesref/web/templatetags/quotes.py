"""Filters for a rule as a verdict quotes it."""

from django import template

from rulesref.referee.quotes import QuotedRule
from rulesref.web.labels import Label, styled

register = template.Library()


@register.filter
def label(rule: QuotedRule) -> Label:
    return styled(rule["label"], rule["authority"], rule["source"])
