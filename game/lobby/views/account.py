from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from accounts.forms import ConfirmationForm
from accounts.views import player_of
from game.lobby import deletion


@sensitive_post_parameters()
@never_cache
@login_required
def delete(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    form = ConfirmationForm(request, player, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        context = {"form": form, "last_admin": deletion.leaves_no_admin([player.pk])}
        return render(request, "lobby/delete.html", context)
    try:
        deletion.close([player.pk])
    except deletion.LastAdmin:
        return render(request, "lobby/delete.html", {"last_admin": True}, status=409)
    auth.logout(request)
    if deletion.finish([player.pk]):
        messages.success(request, _("Your account is deleted. Farewell."))
    else:
        messages.success(request, _("Your account is closed, and will be erased shortly."))
    return redirect("home")
