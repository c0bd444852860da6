from playwright.sync_api import expect

_FILES = """() => [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
    .filter(({name}) => !name.includes("/api/"))
    .map(({name, transferSize}) => ({name, asked: transferSize > 0}))"""


def test_a_second_visit_asks_only_for_the_page_itself(new_page, server):
    page = new_page()
    for _ in range(2):
        page.goto("about:blank")
        page.goto(server.url, wait_until="networkidle")
        expect(page.get_by_role("heading").first).to_be_visible()
    files = page.evaluate(_FILES)
    assert len(files) > 10
    assert [file["name"] for file in files if file["asked"]] == [f"{server.url}/"]
