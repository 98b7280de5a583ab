"""Scenarios out."""

from io import StringIO
from typing import Any

from ruamel.yaml import YAML


def to_yaml(data: Any) -> str:
    yaml, written = YAML(typ="safe", pure=True), StringIO()
    yaml.default_flow_style, yaml.width, yaml.allow_unicode = None, 120, True
    yaml.representer.sort_base_mapping_type_on_output = False
    yaml.dump(data, written)
    return written.getvalue()
