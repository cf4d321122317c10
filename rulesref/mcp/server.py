"""Builds the MCP server around the tools."""

from collections.abc import Callable
from contextvars import ContextVar
from functools import wraps
from importlib.metadata import version
from typing import Any

from django.db import close_old_connections
from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations

from rulesref.library.queries import Scope
from rulesref.mcp.tools import INSTRUCTIONS, Data, Tools
from rulesref.outages import outage_of
from rulesref.problems import RulesrefError, unknown
from rulesref.turns import release_pooled_connection

SCOPE_KEY = "rulesref.scope"
"""Where an HTTP request's ASGI scope holds the caller's."""

_caller_scope: ContextVar[Scope | None] = ContextVar("caller_scope", default=None)


class StrictServer(MCPServer[Any]):
    """The SDK drops an unknown argument, so a misspelt `variant` would get the base game's ruling."""

    async def call_tool(self, name: str, arguments: Data, context: Any = None) -> Any:
        for tool in await self.list_tools():
            known = tool.input_schema["properties"]
            if tool.name == name and (strays := arguments.keys() - known):
                raise ToolError(unknown("argument", min(strays), known))
        request = context and context.request_context.request
        _caller_scope.set(request.scope[SCOPE_KEY] if request else None)
        return await super().call_tool(name, arguments, context)


def build_server(scope: Scope) -> StrictServer:
    """The tools read through `scope`, unless a call comes over HTTP with one of its own."""
    server = StrictServer(
        "rulesref", instructions=INSTRUCTIONS, version=version("rulesref"), log_level="WARNING"
    )
    read_only = ToolAnnotations(read_only_hint=True, idempotent_hint=True, open_world_hint=False)
    for tool in Tools(lambda: _caller_scope.get() or scope).all():
        server.add_tool(_with_tool_errors(tool), annotations=read_only)
    return server


def _with_tool_errors(tool: Callable[..., Data]) -> Callable[..., Data]:
    """The SDK hides the message of any error but its own."""

    @wraps(tool)
    def call(**arguments: Any) -> Data:
        close_old_connections()
        try:
            return tool(**arguments)
        except RulesrefError as error:
            raise ToolError(str(error)) from None
        except Exception as error:
            if outage := outage_of(error):
                raise ToolError(outage.message) from None
            raise
        finally:
            release_pooled_connection()

    return call
