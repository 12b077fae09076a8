"""Collects, checks and compiles the translation catalogues."""

import argparse
import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
LOCALES = ("de", "zh_Hant")
SUFFIXES = {"django": (".py", ".html", ".txt"), "djangojs": (".js",)}
REFUSALS = (
    *("Refusal", "IllegalMove", "UnreadableMove", "BadPosition", "BadOptions", "BadDocument", "Unfair"),
    *("Malformed", "NotSeated", "Forbidden", "NotFound", "Stale", "Conflict", "TooMany"),
    *("UnknownRulesVersion", "OtherMove"),
)
KEYWORDS = {
    **DEFAULT_KEYWORDS,
    **dict.fromkeys(("Term", "gettext_lazy", "gettext_noop", *REFUSALS), (1,)),
    "ngettext_lazy": (1, 2),
    "pgettext_lazy": ((1, "c"), 2),
}
PLACEHOLDER = re.compile(r"%\(\w+\)[sd.]")


def apps() -> list[str]:
    """The apps of a checkout. In an installed package there are none to compile."""
    in_checkout = (ROOT / "manage.py").exists()
    return sorted(path.parent.name for path in ROOT.glob("*/apps.py")) if in_checkout else []


def collect(app: str, domain: str) -> Catalog:
    """The English messages in an app's source."""
    from django.utils.translation.template import templatize

    found = Catalog()
    for path in sorted((ROOT / app).rglob("*")):
        if path.suffix not in SUFFIXES[domain] or "migrations" in path.parts:
            continue
        source = path.read_text()
        if path.suffix in (".html", ".txt"):
            source = "\n".join(line.strip() for line in templatize(source).splitlines())
        method = "javascript" if path.suffix == ".js" else "python"
        options = {"parse_template_string": True, "template_string": True, "jsx": False}
        for _, key, _, context in extract(method, io.BytesIO(source.encode()), KEYWORDS, options=options):
            found.add(key, context=context, locations=[(str(path.relative_to(ROOT / app)), 0)])
    return found


def update(app: str) -> None:
    for domain in SUFFIXES:
        source = collect(app, domain)
        for locale in LOCALES if len(source) else ():
            path = _path(app, locale, domain)
            known, merged = _read(path), Catalog(locale, domain, project="Longhouse", version="", fuzzy=False)
            merged.header_comment = "# Longhouse's texts. The translations are model-written."
            for message in filter(lambda message: message.id, source):
                old = known.get(message.id, message.context)
                merged.add(
                    message.id, old.string if old else None, message.locations, context=message.context
                )
            path.parent.mkdir(parents=True, exist_ok=True)
            buffer = io.BytesIO()
            write_po(buffer, merged, width=0, include_lineno=False)
            unwanted = (
                r'"(Report-Msgid|POT-Creation|PO-Revision|Last-Translator|Language-Team|Generated-By).*\n'
            )
            path.write_text(re.sub(unwanted, "", buffer.getvalue().decode()))


def faults(app: str) -> Iterator[str]:
    """Messages with no translation, or one that names a value that the English does not."""
    for domain in SUFFIXES:
        source = collect(app, domain)
        for locale in LOCALES:
            known = _read(_path(app, locale, domain))
            for message in filter(lambda message: message.id, source):
                if fault := _fault(message, known.get(message.id, message.context)):
                    yield f"{app} {locale} {domain}: {fault}: {message.id!r}"


def compile_catalogues() -> None:
    """Write each `.mo` file that is missing or older than its `.po`."""
    for app in apps():
        for source in (ROOT / app).glob("locale/*/LC_MESSAGES/*.po"):
            target = source.with_suffix(".mo")
            if not target.exists() or target.stat().st_mtime < source.stat().st_mtime:
                buffer = io.BytesIO()
                write_mo(buffer, _read(source))
                target.write_bytes(buffer.getvalue())


def _fault(english: Message, translated: Message | None) -> str | None:
    forms = _forms(translated.string) if translated and not translated.fuzzy else [""]
    if not all(forms):
        return "missing"
    given = {name for form in _forms(english.id) for name in PLACEHOLDER.findall(form)}
    used = {name for form in forms for name in PLACEHOLDER.findall(form)}
    return None if used == given else "other placeholders"


def _forms(text: object) -> list[str]:
    return list(text) if isinstance(text, tuple | list) else [str(text or "")]


def _path(app: str, locale: str, domain: str) -> Path:
    return ROOT / app / "locale" / locale / "LC_MESSAGES" / f"{domain}.po"


def _read(path: Path) -> Catalog:
    return read_po(io.BytesIO(path.read_bytes())) if path.exists() else Catalog()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=("update", "check", "compile"))
    parser.add_argument("apps", nargs="*", default=apps())
    arguments = parser.parse_args()
    if arguments.action == "compile":
        compile_catalogues()
    elif arguments.action == "update":
        for app in arguments.apps:
            update(app)
    elif found := [fault for app in arguments.apps for fault in faults(app)]:
        sys.exit("\n".join(found))


if __name__ == "__main__":
    main()
