import re
from dataclasses import fields

from okey101.rules.options import PRESETS, Rules
from okey101.server.config import Config
from tests.samples import doc_text


def test_the_hosting_page_has_every_setting_with_its_default():
    documented = dict(re.findall(r"^\| `--([\w-]+)` \|(.*?)\|", doc_text("hosting.md"), re.MULTILINE))
    for setting in fields(Config):
        default = documented[setting.name.replace("_", "-")].strip()
        if isinstance(setting.default, Rules):
            assert PRESETS[default.strip("`")] == setting.default
        elif setting.default:
            assert default == f"`{setting.default}`"
