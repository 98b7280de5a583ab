"""Every route that the application has, found by asking it."""

from fastapi.routing import iter_route_contexts

from voevoda.storage.store import Store
from voevoda.web.app import create_app
from voevoda.web.listeners import Listeners


def routes():
    """By a name such as `GET /api/games`. A socket's method is `SOCKET`."""
    found = (each.original_route for each in iter_route_contexts(create_app(Store(None), Listeners(0)).routes))
    return {
        f"{method} {route.path}": route
        for route in found
        if hasattr(route, "endpoint")
        for method in getattr(route, "methods", ["SOCKET"])
    }


def fields(parameters):
    """Their names, or those of the fields of the models that they are."""
    return [name for each in parameters for name in getattr(each.field_info.annotation, "model_fields", [each.name])]
