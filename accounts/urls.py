from allauth.account import views as allauth
from django.urls import include, path, re_path

from accounts import api
from accounts.auth.decorators import account_required, redirect_if_has_account
from accounts.views import addresses, friends, password_reset, settings, signup, tokens

urlpatterns = [
    # These override allauth's routes at the same paths. allauth's URL names still resolve to them.
    path("accounts/login/", redirect_if_has_account(allauth.login)),
    path("accounts/signup/", redirect_if_has_account(signup.SignupView.as_view())),
    path("accounts/email/", addresses.address_page),
    path("accounts/confirm-email/", addresses.waiting_page),
    re_path(r"^accounts/confirm-email/(?P<key>[-:\w]+)/$", addresses.confirm_page),
    path("accounts/password/reset/", password_reset.PasswordResetView.as_view()),
    re_path(
        r"^accounts/password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        password_reset.PasswordResetFromKeyView.as_view(),
    ),
    path("accounts/password/change/", account_required(allauth.password_change)),
    path("accounts/password/set/", account_required(allauth.password_set)),
    path("accounts/", include("allauth.urls")),
    path("friends/", friends.friends_page, name="friends"),
    path("friends/change/", friends.change_relation, name="change_relation"),
    path("players/", friends.search_page, name="players"),
    path("settings/", settings.settings_page, name="settings"),
    path("settings/tokens/", tokens.tokens_page, name="tokens"),
    path("settings/tokens/<int:token_id>/revoke/", tokens.revoke, name="revoke_token"),
    path("settings/bot/", settings.bot_page, name="become_bot"),
    path("settings/export/", settings.export, name="export_data"),
    path("settings/delete/", settings.delete_page, name="delete_account"),
    path("api/v1/guest/", api.GuestView.as_view()),
    path("api/v1/me/", api.MeView.as_view()),
    path("api/v1/me/nickname/", api.NicknameView.as_view()),
    path("api/v1/players/", api.PlayerSearchView.as_view()),
    path("api/v1/online/", api.OnlineView.as_view()),
    path("api/v1/relations/<str:name>/", api.RelationsView.as_view()),
    re_path("^api/v1/relations/(?P<kind>follow|mute|block)/(?P<name>[^/]+)/$", api.RelationView.as_view()),
]
