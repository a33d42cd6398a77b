"""Accessibility checks by axe-core, on whatever a Playwright page is showing."""

from axe_playwright_python.sync_playwright import Axe


def serious_violations(page, within="html"):
    """One line for each element, inside the CSS selector `within`, that has a serious or critical fault."""
    found = Axe().run(page, context=within).response["violations"]
    return [
        f"{rule['id']}: {node['html'][:200]} {node['failureSummary']}"
        for rule in found
        for node in rule["nodes"]
        if node["impact"] in ("serious", "critical")
    ]
