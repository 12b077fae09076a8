"""Links ES modules into bundles.

Each module becomes a function that runs when it is first imported, and returns its exports. That is exact
only for plain imports and exports without cycles, so any other form is refused.
"""

import json
import posixpath
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

RUNTIME = Path(__file__).with_name("bundle-runtime.js")

# Only comments that begin a line are removed, because telling others from strings would need a parser.
COMMENT = re.compile(r"^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/ *)$", re.MULTILINE)
IMPORT = re.compile(r'^import (?:\{([\w\s,$]*)\} from )?"(\.[^"]+)";$', re.MULTILINE)
EXPORT = re.compile(
    r"^export (?=(?:async function|function|class) ([\w$]+)|const ([\w$]+) =)|^export \{\};$", re.MULTILINE
)
DYNAMIC_IMPORT = re.compile(r"(?<![\w$.])import\((?=[\"`]\.)")
UNSUPPORTED = {
    "this form of import or export": re.compile(r"^ *(?:import|export)[\s{*\"'].*", re.MULTILINE),
    "an import() of anything but a relative path": re.compile(r"(?<![\w$.])import\(.*"),
    "anything of import.meta but its url": re.compile(r"\bimport\.meta\b.*"),
}
TOP_LEVEL_STATEMENT = re.compile(r"^\S.*(?:\n(?:[ })\]].*)?$)*", re.MULTILINE)


class LinkError(Exception):
    """A source file cannot be bundled. The message names the file and the cause."""


@dataclass(frozen=True)
class Module:
    name: str
    imports: Mapping[str, Sequence[str]]
    """The names that it takes from each other module."""
    exports: Sequence[str]
    body: str


def parse(name: str, source: str) -> Module:
    code = COMMENT.sub("", source.replace("\r\n", "\n"))
    for line in code.splitlines():
        # Inside such a string, a line could look like a comment or an export, and its indentation counts.
        if line.replace("\\`", "").count("`") % 2 or line.endswith("\\"):
            raise LinkError(f"{name}: a bundle cannot hold a string of several lines: {line.strip()}")

    imports: dict[str, list[str]] = {}
    loads = []
    for listed, path in IMPORT.findall(code):
        target = posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
        bindings = [binding.strip().split(" as ") for binding in listed.split(",") if binding.strip()]
        imports.setdefault(target, []).extend(binding[0] for binding in bindings)
        loads.append(f'const {{ {", ".join(map(": ".join, bindings))} }} = $load("{target}");')
    exports = [declared or constant for declared, constant in EXPORT.findall(code) if declared or constant]

    code = EXPORT.sub("", IMPORT.sub("", code))
    code = DYNAMIC_IMPORT.sub("$import($url, ", code).replace("import.meta.url", "$url")
    for what, pattern in UNSUPPORTED.items():
        if found := pattern.search(code):
            raise LinkError(f"{name}: a bundle cannot hold {what}: {found[0].strip()}")
    for statement in TOP_LEVEL_STATEMENT.findall(code):
        if re.search(r"\bawait ", statement) and not re.search(r"\basync\b", statement):
            raise LinkError(f"{name}: a bundle cannot hold a top-level await: {statement.splitlines()[0]}")
    lines = filter(None, map(str.strip, code.split("\n")))
    return Module(name, imports, exports, "\n".join([*loads, *lines]))


def link(bundles: Mapping[str, Sequence[Module]]) -> dict[str, str]:
    """The text of each bundle, and of a facade for each module's own address.

    A module may import from its own bundle, and from the first, which also holds the runtime.
    """
    first = next(iter(bundles))
    files = {}
    for bundle, modules in bundles.items():
        _check_imports({module.name: module for module in (*bundles[first], *modules)})
        if bundle == first:
            start = COMMENT.sub("", RUNTIME.read_text(encoding="utf-8"))
        else:
            start = f'import {{ $define, $import, $load }} from "./{first}";\nexport {{ $load }};'
        files[bundle] = f"{start}\n$define({{\n{''.join(map(_definition, modules))}}});\n"
        # A module without code holds only types, which are worth more to a reader as they were written.
        files |= {module.name: _facade(module, bundle) for module in modules if module.body}
    return files


def _check_imports(modules: Mapping[str, Module]) -> None:
    for module in modules.values():
        for target, names in module.imports.items():
            if target not in modules:
                raise LinkError(f"{module.name}: {target} is neither in its bundle nor in the first.")
            if missing := sorted(set(names) - set(modules[target].exports)):
                raise LinkError(f"{module.name}: {target} does not export {', '.join(missing)}.")
    try:
        TopologicalSorter({name: module.imports for name, module in modules.items()}).prepare()
    except CycleError as error:
        cycle = " imports ".join(reversed(error.args[1]))
        raise LinkError(f"A bundle cannot hold a cycle of imports: {cycle}.") from None


def _definition(module: Module) -> str:
    exports = ", ".join(module.exports)
    return f"{json.dumps(module.name)}($url) {{\n{module.body}\nreturn {{ {exports} }};\n}},\n"


def _facade(module: Module, bundle: str) -> str:
    """Gives unbundled code, such as another author's board, the same instance of a module as the page has."""
    root = "../" * module.name.count("/")
    exported = f"export const {{ {', '.join(module.exports)} }} = " if module.exports else ""
    return f'import {{ $load }} from "{root}{bundle}";\n{exported}$load({json.dumps(module.name)});\n'
