from django.urls import include, path

from training import views
from training.api import lessons, practice, puzzles

api = [
    path("lessons/", lessons.LessonListView.as_view()),
    path("lessons/<str:game>/<str:name>/", lessons.LessonView.as_view()),
    path("lessons/<str:game>/<str:name>/moves/", lessons.LessonMovesView.as_view()),
    path("puzzles/", puzzles.PuzzleOverviewView.as_view()),
    path("puzzles/next/", puzzles.NextPuzzleView.as_view()),
    path("puzzles/<str:game>/<str:puzzle>/", puzzles.PuzzleView.as_view()),
    path("puzzles/<str:game>/<str:puzzle>/moves/", puzzles.PuzzleMovesView.as_view()),
    path("puzzles/<str:game>/<str:puzzle>/hint/", puzzles.PuzzleHintView.as_view()),
    path("puzzles/<str:game>/<str:puzzle>/solution/", puzzles.PuzzleSolutionView.as_view()),
    path("matches/<str:id>/retry/<int:number>/", practice.RetryView.as_view()),
    path("matches/<str:id>/play-on/", practice.PlayOnMatchView.as_view()),
    path("matches/<str:id>/next-step/", practice.NextStepView.as_view()),
    path("records/play-on/", practice.PlayOnRecordView.as_view()),
    path("opponents/", practice.OpponentsView.as_view()),
    path("players/<str:name>/training/", practice.ProgressView.as_view()),
]

urlpatterns = [
    path("api/v1/", include(api)),
    path("learn/", views.lesson_list, name="lessons"),
    path("learn/<str:game>/<str:name>/", views.lesson_page, name="lesson"),
    path("puzzles/", views.puzzle_list, name="puzzles"),
    path("puzzles/daily/", views.to_daily_puzzle, name="daily_puzzle"),
    path("puzzles/next/<str:ladder>/", views.to_next_puzzle, name="next_puzzle"),
    path("puzzles/<str:game>/<str:puzzle_id>/", views.puzzle_page, name="puzzle"),
    path("opponents/", views.opponent_list, name="opponents"),
    path("matches/<slug:match_id>/retry/<int:number>/", views.retry_page, name="retry"),
]
