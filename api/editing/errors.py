"""The replies for the library's refusals."""

from django.http import HttpResponse

from api.errors import problem, to_problem
from rulesref.library.errors import Conflict, Gone, Stale


@to_problem.register
def _blocked(error: Conflict) -> HttpResponse:
    return problem(409, str(error))


@to_problem.register
def _stale(error: Stale) -> HttpResponse:
    return problem(412, str(error))


@to_problem.register
def _gone(error: Gone) -> HttpResponse:
    response = problem(410, str(error), history=error.history, last_title=error.title, last_text=error.text)
    response["Link"] = f'<{error.history}>; rel="version-history"'
    return response
