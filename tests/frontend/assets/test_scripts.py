import pytest

from frontend.assets.scripts import LinkError, link, parse


def linked(**sources):
    return link({"site.js": [parse(f"app/{name}.js", source) for name, source in sources.items()]})


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_imports_and_exports_are_read_and_comments_dropped(newline):
    source = """// export const hidden = `
import {
  one,
  two as second,
} from "../other.js";
import "./effect.js";

/**
 * @import { Type } from "./types.js"
 */
export const address = new URL("//a/*b*/", import.meta.url);
export async function later() {
  /** @type {any} */ (window).kept = await import("./late.js");
}
export class Thing {}
export {};
"""
    module = parse("app/js/main.js", source.replace("\n", newline))
    assert module.imports == {"app/other.js": ["one", "two"], "app/js/effect.js": []}
    assert module.exports == ["address", "later", "Thing"]
    assert module.body.splitlines() == [
        'const { one, two: second } = $load("app/other.js");',
        'const {  } = $load("app/js/effect.js");',
        'const address = new URL("//a/*b*/", $url);',
        "async function later() {",
        '/** @type {any} */ (window).kept = await $import($url, "./late.js");',
        "}",
        "class Thing {}",
    ]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("export let count = 0;", "form of import or export"),
        ("export default 1;", "form of import or export"),
        ("export const { a } = b;", "form of import or export"),
        ('export { a } from "./b.js";', "form of import or export"),
        ('import * as b from "./b.js";', "form of import or export"),
        ('import b from "./b.js";', "form of import or export"),
        ('import { a } from "library";', "form of import or export"),
        ("import { a } from './b.js';", "form of import or export"),
        ("const load = (path) => import(path);", "relative path"),
        ('import.meta.resolve("./b.js");', "import.meta"),
        ("const a = await b();", "top-level await"),
        ("async function a() {}\ntry {\n\n  b();\n} finally {\n  await a();\n}", "top-level await"),
        ("const text = `a\n  // b\nc`;", "several lines"),
        ('const text = "a\\\n  b";', "several lines"),
        ('import { a } from "./missing.js";', "app/missing.js is neither"),
        ('import { a, c } from "./b.js";', "app/b.js does not export c"),
        ('import "./a.js";', "cycle of imports: app/a.js imports app/a.js"),
    ],
)
def test_what_cannot_be_linked_exactly_is_refused_by_name(source, cause):
    with pytest.raises(LinkError, match=cause) as refusal:
        linked(a=source, b="export const a = 1;")
    assert "app/a.js" in str(refusal.value)


def test_one_game_cannot_import_from_another():
    one, other = parse("one/a.js", "export const a = 1;"), parse("other/b.js", 'import "../one/a.js";')
    with pytest.raises(LinkError, match="neither in its bundle nor in the first"):
        link({"site.js": [], "one.js": [one], "other.js": [other]})


def test_only_a_module_with_code_is_replaced_by_a_facade():
    files = linked(code="export const a = 1;", types="/** @typedef {number} Seat */\nexport {};")
    assert set(files) == {"site.js", "app/code.js"}
