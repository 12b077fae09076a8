from moderation.actions import build_act, perform


def perform_act(**terms):
    return perform(build_act(**terms))
