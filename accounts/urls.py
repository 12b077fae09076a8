from allauth.account import views as allauth
from django.urls import include, path, re_path

from accounts import address_views, api, reset_views, views
from accounts.doors import SignupView, account_required, for_newcomers

urlpatterns = [
    # These stand in front of allauth's own, whose names they keep.
    path("accounts/login/", for_newcomers(allauth.login)),
    path("accounts/signup/", for_newcomers(SignupView.as_view())),
    path("accounts/email/", address_views.address_page),
    path("accounts/confirm-email/", address_views.waiting_page),
    re_path(r"^accounts/confirm-email/(?P<key>[-:\w]+)/$", address_views.confirm_page),
    path("accounts/password/reset/", reset_views.AskForLinkView.as_view()),
    re_path(
        r"^accounts/password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        reset_views.ChoosePasswordView.as_view(),
    ),
    path("accounts/password/change/", account_required(allauth.password_change)),
    path("accounts/password/set/", account_required(allauth.password_set)),
    path("accounts/", include("allauth.urls")),
    path("unsubscribe/<str:key>/", views.unsubscribe, name="unsubscribe"),
    path("api/v1/guest/", api.GuestView.as_view()),
    path("api/v1/me/", api.MeView.as_view()),
    path("api/v1/online/", api.OnlineView.as_view()),
    path("api/v1/relations/<str:name>/", api.RelationsView.as_view()),
    re_path("^api/v1/relations/(?P<kind>follow|mute|block)/(?P<name>[^/]+)/$", api.RelationView.as_view()),
]
