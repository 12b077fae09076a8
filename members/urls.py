from django.urls import path

from members.views import friends, settings, tokens

urlpatterns = [
    path("friends/", friends.friends_page, name="friends"),
    path("friends/change/", friends.change_relation, name="change_relation"),
    path("settings/", settings.settings_page, name="settings"),
    path("settings/tokens/", tokens.tokens_page, name="tokens"),
    path("settings/tokens/<int:token_id>/revoke/", tokens.revoke, name="revoke_token"),
    path("settings/bot/", settings.bot_page, name="become_bot"),
    path("settings/export/", settings.export, name="export_data"),
    path("settings/delete/", settings.delete_page, name="delete_account"),
]
