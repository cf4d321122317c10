"""Builds small Word documents from their XML."""

import io
import zipfile

_SCHEMAS = "http://schemas.openxmlformats.org"
_NAMESPACES = (
    f'xmlns:w="{_SCHEMAS}/wordprocessingml/2006/main" xmlns:m="{_SCHEMAS}/officeDocument/2006/math" '
    f'xmlns:wp="{_SCHEMAS}/drawingml/2006/wordprocessingDrawing" '
    f'xmlns:mc="{_SCHEMAS}/markup-compatibility/2006"'
)
_HEADINGS = "".join(
    f'<w:style w:type="paragraph" w:styleId="U{n}"><w:name w:val="heading {n}"/></w:style>' for n in (1, 2, 3)
)


def run(text, look=""):
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*runs, style="", item=None, more=""):
    """`item` is a list's id and a level."""
    more += f'<w:pStyle w:val="{style}"/>' if style else ""
    more += '<w:numPr><w:numId w:val="{}"/><w:ilvl w:val="{}"/></w:numPr>'.format(*item) if item else ""
    return f"<w:p><w:pPr>{more}</w:pPr>{''.join(r if r.startswith('<') else run(r) for r in runs)}</w:p>"


def heading(text, level=1):
    return paragraph(text, style=f"U{level}")


def table(*rows):
    """A cell is a text, or a text with its properties."""
    cells = ([cell if isinstance(cell, tuple) else (cell, "") for cell in row] for row in rows)
    written = ("".join(f"<w:tc><w:tcPr>{p}</w:tcPr>{paragraph(t)}</w:tc>" for t, p in row) for row in cells)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in written)}</w:tbl>"


def counted(key, *levels):
    """A list whose levels are each a format and a pattern, such as ("decimal", "%1.")."""
    written = "".join(
        f'<w:lvl w:ilvl="{n}"><w:start w:val="1"/>'
        f'<w:numFmt w:val="{kind}"/><w:lvlText w:val="{text}"/></w:lvl>'
        for n, (kind, text) in enumerate(levels)
    )
    return (
        f'<w:abstractNum w:abstractNumId="{key}">{written}</w:abstractNum>'
        f'<w:num w:numId="{key}"><w:abstractNumId w:val="{key}"/></w:num>'
    )


def document(*body, styles="", numbering="", footnotes=""):
    parts = {"styles": _HEADINGS + styles, "numbering": numbering, "footnotes": footnotes}
    kind = "application/vnd.openxmlformats-officedocument.wordprocessingml"
    types = "".join(
        f'<Override PartName="/word/{name}.xml" ContentType="{kind}.{name}+xml"/>' for name in parts
    )
    types += f'<Override PartName="/word/document.xml" ContentType="{kind}.document.main+xml"/>'
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(
            "[Content_Types].xml", f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">{types}</Types>'
        )
        archive.writestr("_rels/.rels", _links({"officeDocument": "word/document.xml"}))
        archive.writestr("word/_rels/document.xml.rels", _links({name: f"{name}.xml" for name in parts}))
        for name, xml in {**parts, "document": f"<w:body>{''.join(body)}</w:body>"}.items():
            archive.writestr(f"word/{name}.xml", f"<w:{name} {_NAMESPACES}>{xml}</w:{name}>")
    return file.getvalue()


def strict(content):
    """The same Office file as Strict OOXML."""
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(file := io.BytesIO(), "w") as target:
        for name in source.namelist():
            data = source.read(name).replace(b"ships/extended-properties", b"ships/extendedProperties")
            for family in ("spreadsheetml", "wordprocessingml", "officeDocument", "drawingml"):
                data = data.replace(
                    f"{_SCHEMAS}/{family}/2006/".encode(), f"http://purl.oclc.org/ooxml/{family}/".encode()
                )
            target.writestr(name, data)
    return file.getvalue()


def _links(targets):
    links = "".join(
        f'<Relationship Id="{kind}" Type="{_SCHEMAS}/officeDocument/2006/relationships/{kind}" '
        f'Target="{target}"/>'
        for kind, target in targets.items()
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{links}</Relationships>'
