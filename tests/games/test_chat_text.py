import unicodedata

import pytest

from games.models import ChatMessage
from tests.harness.prepared import make_match

POSITION = {"row": ["forest/snow", "wheat/river"], "players": [{}, {}]}
REAL = [
    *("Tiếng Việt rất đẹp", unicodedata.normalize("NFD", "Tiếng Việt: ậ ở ữ"), "ที่นี่ น้ำ ผู้ใหญ่ สิทธิ์"),
    *("हिन्दी ज़िंदगी फ़ूँक क्\u200dष", "བསྒྲུབས་ ཧཱུྃ", "မြို့ လျှို့", "بِسْمِ ٱللَّٰهِ", "בְּרֵאשִׁ֖ית", "می\u200cخواهم"),
    *(unicodedata.normalize("NFD", "ᾄδω"), "👩🏽\u200d👩\u200d👧 ❤\ufe0f 1\ufe0f\u20e3 🏳\ufe0f\u200d🌈 🇩🇪"),
    "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
]


@pytest.fixture
def chat(api, make_user):
    return api(
        make_user("astrid")
    ), f"/api/v1/matches/{make_match('ravens', ['astrid', 'bjorn'], POSITION)}/chat/"


def test_real_writing_and_emoji_stay_whole(chat):
    client, route = chat
    assert [client.post(route, {"text": text}).json()["text"] for text in REAL] == REAL


def test_stacked_marks_are_dropped(chat):
    client, route = chat
    above = [chr(code) for code in range(0x300, 0x315)]
    cases = {
        "x" + "".join(above): "x\u0300\u0301",
        "x" + "\u200d".join(above[:4]): "x\u0300\u200d\u0301\u200d\u200d",
        "x" + "\u200b\x07".join("\u0301" * 2): "x\u0301\u200b",
        "ก" + "\u0e49" * 80: "ก\u0e49",
        "ก\u0e31\u0e34\u0e35\u0e36\u0e37\u0e47\u0e4c": "ก\u0e31\u0e34\u0e35\u0e36\u0e37",
    }
    assert {text: client.post(route, {"text": text}).json()["text"] for text in cases} == cases
    ChatMessage.objects.update(text="o" + "\u0308" * 99)
    assert {line["text"] for line in client.get(route).json()["messages"]} == {"o\u0308"}


def test_a_message_with_nothing_visible_is_refused(chat):
    client, route = chat
    for text in (
        "\u200b",
        "\u3164 \u2800",
        "\u200d\ufe0f",
        "\u0301\u0301",
        "\u202e",
        "\U000e0041",
        "\u00ad\x07",
    ):
        refused = client.post(route, {"text": text})
        assert (refused.status_code, refused.json()["detail"]) == (
            400,
            "This message has nothing visible in it.",
        )
    assert not ChatMessage.objects.exists()
