from config.celery import app


def test_the_task_from_the_settings_is_scheduled_beside_those_of_other_apps():
    app.loader.import_default_modules()
    scheduled = {entry["task"] for entry in app.conf.beat_schedule.values()}
    assert {"accounts.tasks.delete_idle_guests_and_sessions", "ladder.tasks.pair_queue"} <= scheduled
    assert scheduled <= set(app.tasks)
