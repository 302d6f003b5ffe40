"""PostgreSQL fails on text with a NUL, even in a look-up. Forms refuse one by themselves."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

View = Callable[[HttpRequest], HttpResponse]


def keep_out(view: View) -> View:
    def guarded(request: HttpRequest) -> HttpResponse:
        if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            return HttpResponse("An address cannot hold a NUL.\n", "text/plain", status=400)
        request.COOKIES = {name: it for name, it in request.COOKIES.items() if "\0" not in it}
        return view(request)

    return guarded
