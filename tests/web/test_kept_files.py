import re
import shutil

from labirint.web import files


def stamped(client):
    page = client.get("/")
    assert page.headers["cache-control"] == "no-cache"
    assert '="/static/' not in page.text
    return re.search(r"/v/\w+", page.text)[0]


def test_only_files_under_todays_stamp_are_kept_for_good(client):
    today = stamped(client)
    for path in ("/static/main.js", "/locales/ru/page.ftl", "/icons.svg"):
        kept, *others = (client.get(prefix + path) for prefix in (today, "", "/v/earlier"))
        assert kept.headers["cache-control"] == "public, max-age=31536000, immutable"
        assert {(one.content, one.headers["cache-control"]) for one in others} == {(kept.content, "no-cache")}
    for path in ("/static/missing.js", "/locales/xx/page.ftl", "/api/site", "/static/%2e%2e/files.py"):
        missing = client.get(today + path)
        assert (missing.status_code, missing.headers["cache-control"]) == (404, "no-cache")


def test_the_stamp_follows_the_contents_of_every_kind_of_file(client, tmp_path, monkeypatch):
    copy = shutil.copytree(files._PACKAGE, tmp_path / "copy", ignore=shutil.ignore_patterns("*.py", "*.pyc"))
    monkeypatch.setattr(files, "_PACKAGE", copy)
    stamps = [files._stamp.__wrapped__()]
    assert stamped(client) == f"/v/{stamps[0]}"
    for pattern in ("web/**/*.js", "web/**/*.css", "text/**/page.ftl", "games/**/*.ftl", "**/icons.svg"):
        with next(copy.glob(pattern)).open("a") as changed:
            changed.write("\n")
        stamps.append(files._stamp.__wrapped__())
    assert len(set(stamps)) == len(stamps)
