import sys
from subprocess import check_output

import pytest

from frontend.assets.build import build, current_build, read_sources
from tests.harness.commands import clean_environment
from tests.harness.processes import ROOT


def test_the_hash_follows_the_content_and_not_the_order_of_files():
    sources = read_sources()
    assert build(dict(reversed(sources.items()))).hash == current_build().hash
    for name in ("catan/js/art.js", "ravens/art/lock.svg"):
        assert build({**sources, name: sources[name] + b";"}).hash != current_build().hash


def test_another_authors_files_are_served_as_written():
    board = {"other/board.js": b"export default await 1;", "other/board.css": b"@import 'a.css';"}
    assert board.items() <= build(board).files.items()


@pytest.mark.slow
def test_another_process_arrives_at_the_same_names(tmp_path):
    script = "from django.templatetags.static import static; print(static('site.js'))"
    printed = check_output(
        [sys.executable, ROOT / "manage.py", "shell", "--no-imports", "-c", script],
        env={**clean_environment(), "LONGHOUSE_DATA": str(tmp_path), "PYTHONHASHSEED": "1"},
        cwd=tmp_path,
        text=True,
    )
    assert printed.strip() == f"/static/{current_build().hash}/site.js"
