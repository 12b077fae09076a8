"""Turn reminders: e-mail to correspondence players whose turn it is.

A player opts in on the settings page. That choice (`turn_mail`) and the time of the last mail (`reminded_at`)
are fields of `accounts.models.User`.
"""
