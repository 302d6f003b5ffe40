from django.urls import include, path

from accounts import quick_start, views

urlpatterns = [
    path("setup/<str:secret>/", views.first_admin, name="first_admin"),
    path("accounts/guest/", quick_start.view, name="quick_start"),
    path("accounts/signup/", views.SignupView.as_view()),
    path("accounts/password/reset/", views.reset_password),
    path("accounts/tokens/", views.make_token, name="make_token"),
    path("accounts/tokens/<int:token_id>/revoke/", views.revoke_token, name="revoke_token"),
    path("accounts/ignored/<int:ignore_id>/lift/", views.unignore, name="unignore"),
    path("accounts/", include("allauth.urls")),
]
