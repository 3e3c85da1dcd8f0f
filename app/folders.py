"""Where the product's own files and the host's data are."""

from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent
# A wheel has them inside the package, and a checkout beside it.
_ROOT = _PACKAGE if (_PACKAGE / "static").is_dir() else _PACKAGE.parent

STATIC = _ROOT / "static"
TEMPLATES = _ROOT / "templates"


def default_data_dir() -> Path:
    return platformdirs.user_data_path("nightcaller", appauthor=False)
