"""Writes the page's types from the routes' models. With `--check`, it only fails if they are stale."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from labirint.web.app import create_app
from labirint.web.visit import Site

HERE = Path(__file__).parent
TOOL = HERE / "node_modules" / "openapi-typescript" / "bin" / "cli.js"
TYPES = HERE.parents[1] / "src" / "labirint" / "web" / "static" / "server" / "answers.d.ts"
COMMAND = "python -m scripts.page_types"


def generated() -> str:
    if not TOOL.exists():
        subprocess.check_call([shutil.which("npm") or "npm", "ci", "--no-audit", "--no-fund"], cwd=HERE)
    no_hosting: Any = None
    models = create_app(Site(no_hosting)).openapi() | {"paths": {}}
    flags = ("--root-types", "--root-types-no-schema-prefix", "--default-non-nullable=false")
    made = subprocess.check_output(["node", str(TOOL), *flags], input=json.dumps(models), encoding="utf-8")
    # A game's own fields are not described, and its page folder reads them as they come.
    types = made[made.index("export ") :].replace("[key: string]: unknown", "[key: string]: any")
    return f"// Generated from the models in web/answers by `{COMMAND}`. Do not edit it.\n\n{types}"


if __name__ == "__main__":
    if "--check" not in sys.argv:
        TYPES.write_text(generated(), encoding="utf-8", newline="\n")
    elif TYPES.read_text(encoding="utf-8") != generated():
        sys.exit(f"{TYPES.name} is stale: run `{COMMAND}`")
