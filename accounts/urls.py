from allauth.account import views as allauth_views
from django.urls import include, path, re_path

from accounts import guest_views, invitations, quick_start, views
from accounts.csrf import from_any_tab
from accounts.guest_views import for_guests, register_first

_signup = for_guests(guest_views.register, views.SignupView.as_view())
_login = for_guests(guest_views.LoginView.as_view(), allauth_views.login)
log_out = from_any_tab(for_guests(guest_views.log_out, allauth_views.logout))
_reset = views.ResetPasswordView.as_view()

urlpatterns = [
    path("setup/<str:secret>/", views.first_admin, name="first_admin"),
    path("accounts/guest/", quick_start.view, name="quick_start"),
    path("accounts/signup/", _signup, name="account_signup"),
    path("accounts/login/", _login, name="account_login"),
    path("accounts/logout/", log_out, name="account_logout"),
    path("accounts/email/", for_guests(register_first, views.change_email), name="account_email"),
    path("accounts/password/set/", for_guests(register_first, allauth_views.password_set)),
    path("accounts/password/reset/", _reset, name="account_reset_password"),
    re_path(
        r"^accounts/password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        for_guests(guest_views.follow_reset_link, allauth_views.password_reset_from_key),
        name="account_reset_password_from_key",
    ),
    path("accounts/invite/", invitations.page, name="invite"),
    path("accounts/invite/key/", invitations.fresh_key, name="invitation_key"),
    path("accounts/tokens/", for_guests(register_first, views.make_token), name="make_token"),
    path("accounts/tokens/<int:token_id>/revoke/", views.revoke_token, name="revoke_token"),
    path("accounts/ignored/<int:ignore_id>/lift/", views.unignore, name="unignore"),
    path("accounts/", include("allauth.urls")),
]
