"""The manual, for any seat, with no internet. Its pages keep their files' names, so their links work as they are."""

import re
from pathlib import Path

from fastapi.responses import FileResponse, RedirectResponse, Response
from markdown_it import MarkdownIt
from markupsafe import Markup
from mdit_py_plugins.anchors.index import anchors_plugin

import voevoda
from voevoda.core.errors import Unreadable
from voevoda.locale.catalogue import FOLDER
from voevoda.web.access import Visitor, seated_router

router = seated_router()
_PACKAGE = Path(voevoda.__file__).parent
DOCS = _PACKAGE / "docs" if (_PACKAGE / "docs").is_dir() else _PACKAGE.parents[1] / "docs"  # installed, or a checkout
_RULES = re.compile(r"\.\./src/voevoda/locale/\w+/rules/(\w+)\.md")


@router.get("/manual")
async def contents(visitor: Visitor) -> Response:
    return RedirectResponse(f"{visitor.base}/manual/README.md")


@router.get("/manual/{page}")
def read(visitor: Visitor, page: str) -> Response:
    """In the reader's language, whichever twin the link names."""
    pages = {each.name: each for each in DOCS.glob("*.md")}
    pages |= {f"rules-{each.name}": each for each in (FOLDER / visitor.lang / "rules").glob("*.md")}
    name = page.partition(".")[0]
    if (file := pages.get(f"{name}.{visitor.lang}.md") or pages.get(f"{name}.md")) is None:
        raise Unreadable("web.not_found")
    source = _RULES.sub(r"rules-\1.md", file.read_text(encoding="utf-8"))
    html = MarkdownIt("js-default").use(anchors_plugin, max_level=3).render(source)
    html = re.sub(r"<(pre|table)>", r'<\1 tabindex="0">', html)  # they may scroll sideways
    return visitor.page("manual.html", title=source.partition("\n")[0].lstrip("# "), body=Markup(html))


@router.get("/manual/pictures/{picture}")
async def picture(visitor: Visitor, picture: str) -> Response:
    if (file := {each.name: each for each in (DOCS / "pictures").glob("*.png")}.get(picture)) is None:
        raise Unreadable("web.not_found")
    return FileResponse(file)
